package burin.sample;

import burin.domain.Resolution;
import java.util.List;

/**
 * How an image is stored.
 *
 * @param bits 1, 8, 16, or 12 for the low twelve of sixteen
 * @param tint the gain of each channel: one for grey, three for colour
 */
record TiffFormat(
        int width,
        int height,
        int bits,
        List<Float> tint,
        boolean deflate,
        ResolutionTags tags,
        Resolution resolution) {
    int storedBits() {
        return bits == 12 ? 16 : bits;
    }

    int rowBytes() {
        return Math.toIntExact(((long) width * tint.size() * storedBits() + 7) / 8);
    }

    /** Stores greys of 0 to 1 in a row that starts at the given offset, from the given column on. */
    void pack(float[] greys, int column, byte[] bytes, int rowStart) {
        if (bits == 1) {
            for (int i = 0; i < greys.length; i++) {
                bytes[rowStart + (column + i) / 8] |= (byte) (greys[i] > 0.5f ? 0x80 >> ((column + i) & 7) : 0);
            }
            return;
        }
        int white = (1 << bits) - 1;
        int sampleBytes = storedBits() / 8;
        int pixelBytes = sampleBytes * tint.size();
        for (int channel = 0; channel < tint.size(); channel++) {
            float gain = white * tint.get(channel);
            int at = rowStart + column * pixelBytes + channel * sampleBytes;
            for (float grey : greys) {
                int level = Math.max(0, Math.min(white, (int) (grey * gain + 0.5f)));
                bytes[at] = (byte) level;
                if (sampleBytes == 2) {
                    bytes[at + 1] = (byte) (level >> 8);
                }
                at += pixelBytes;
            }
        }
    }
}
