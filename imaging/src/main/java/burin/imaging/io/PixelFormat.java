package burin.imaging.io;

import burin.imaging.numeric.Words;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** How a row of a file holds its pixels: interleaved samples, packed from the highest bit down. */
final class PixelFormat {
    /** The meaning of the first samples of a pixel. */
    enum Colour {
        GREY(1),
        WHITE_IS_ZERO(1),
        PALETTE(1),
        /** Lab or YCbCr, whose first sample is looked up as a palette's index is. */
        LIGHTNESS(3),
        RGB(3),
        BGR(3),
        /** As in a JPEG: 8 bits with the full range. */
        YCBCR(3),
        CMYK(4);

        private final int channels;

        Colour(int channels) {
            this.channels = channels;
        }

        int channels() {
            return channels;
        }
    }

    /** The meaning of the sample after those. Transparent pixels lie on white, which is blank. */
    enum Alpha {
        NONE,
        STRAIGHT,
        PREMULTIPLIED
    }

    private static final int MOST_CHANNELS = 8;

    private final Colour colour;
    private final SampleType type;
    private final int bits;
    private final int channels;
    private final Alpha alpha;
    private final byte[] palette;
    /** For formats of one small sample: the greys of the pixels in each possible byte. Otherwise empty. */
    private final long[] greysOfByte;

    /** {@code palette} holds the grey of each index, if there are indices. */
    PixelFormat(Colour colour, SampleType type, int channels, Alpha alpha, byte[] palette)
            throws UnsupportedImageException {
        if (!(type.plain() || type.readable())
                || channels > MOST_CHANNELS
                || channels < colour.channels + (alpha == Alpha.NONE ? 0 : 1)) {
            throw new UnsupportedImageException(channels + " samples of " + type.bits() + " bits for each pixel");
        }
        this.colour = colour;
        this.type = type;
        this.bits = type.bits();
        this.channels = channels;
        this.alpha = alpha;
        this.palette = Arrays.copyOf(palette, type.plain() ? 1 << bits : 0);
        greysOfByte = new long[type.plain() && channels == 1 && 8 % bits == 0 ? 256 : 0];
        for (int value = 0; value < greysOfByte.length; value++) {
            for (int pixel = 0; pixel < 8 / bits; pixel++) {
                int sample = value >> (8 - bits * (pixel + 1)) & ((1 << bits) - 1);
                greysOfByte[value] |= (long) grey(new int[] {sample}, 0, bits) << (8 * pixel);
            }
        }
    }

    static int luma(int red, int green, int blue) {
        return (4899 * red + 9617 * green + 1868 * blue + 8192) >> 14;
    }

    /** The same pixels with a byte for each sample. */
    PixelFormat inBytes() throws UnsupportedImageException {
        return new PixelFormat(colour, SampleType.BYTE, channels, alpha, new byte[0]);
    }

    SampleType type() {
        return type;
    }

    /** Those before alpha and other extra channels. */
    int colourChannels() {
        return colour.channels;
    }

    int bits() {
        return bits;
    }

    int channels() {
        return channels;
    }

    int rowBytes(int width) {
        return (width * channels * bits + 7) / 8;
    }

    /** Whether a camera may have left the upper bits of each sample unused. */
    boolean depthIsOpen() {
        return bits == 16
                && type.plain()
                && alpha == Alpha.NONE
                && (colour == Colour.GREY || colour == Colour.WHITE_IS_ZERO || colour == Colour.RGB);
    }

    /** Whether a row needs no conversion. */
    boolean isPlainGrey() {
        return colour == Colour.GREY && bits == 8 && type.plain() && channels == 1;
    }

    boolean whiteIsZero() {
        return colour == Colour.WHITE_IS_ZERO;
    }

    /**
     * Writes a row of plain samples as 8-bit grey; up to seven bytes after it may be overwritten.
     *
     * @param samples working space for all samples of the row
     * @return the bits of a sample that were taken as its full range
     */
    int toGrey(byte[] row, int width, int[] samples, byte[] grey, int offset) {
        if (isPlainGrey()) {
            System.arraycopy(row, 0, grey, offset, width);
            return bits;
        }
        if (greysOfByte.length > 0) {
            int step = 8 / bits;
            for (int index = 0, bytes = rowBytes(width); index < bytes; index++) {
                Words.put(grey, offset + index * step, greysOfByte[row[index] & 0xff]);
            }
            return bits;
        }
        int used = unpack(row, samples);
        int depth = depthIsOpen() ? Math.max(8, (33 - Integer.numberOfLeadingZeros(used)) & ~1) : bits;
        if (colour == Colour.GREY && channels == 1 && depth >= 8) {
            for (int x = 0; x < width; x++) {
                grey[offset + x] = (byte) (samples[x] >> (depth - 8));
            }
        } else {
            for (int x = 0; x < width; x++) {
                grey[offset + x] = (byte) grey(samples, x * channels, depth);
            }
        }
        return depth;
    }

    /** Returns all samples' bits or-ed together. */
    private int unpack(byte[] row, int[] samples) {
        int used = 0;
        if (bits == 8) {
            for (int index = 0; index < samples.length; index++) {
                samples[index] = row[index] & 0xff;
            }
        } else if (bits == 16) {
            var words = ByteBuffer.wrap(row).order(type.order());
            for (int index = 0; index < samples.length; index++) {
                samples[index] = words.getChar(2 * index);
                used |= samples[index];
            }
        } else {
            for (int index = 0, next = 0, held = 0, count = 0; index < samples.length; index++) {
                for (; count < bits; count += 8) {
                    held = held << 8 | (row[next++] & 0xff);
                }
                count -= bits;
                samples[index] = held >> count & ((1 << bits) - 1);
            }
        }
        return used;
    }

    private int grey(int[] samples, int at, int depth) {
        int first = samples[at];
        int grey = switch (colour) {
            case GREY -> eightBits(first, depth);
            case WHITE_IS_ZERO -> 255 - eightBits(first, depth);
            case PALETTE, LIGHTNESS -> palette[first] & 0xff;
            case RGB -> eightBitLuma(first, samples[at + 1], samples[at + 2], depth);
            case YCBCR -> clippedLuma(first, samples[at + 1] - 128, samples[at + 2] - 128);
            case BGR -> luma(samples[at + 2], samples[at + 1], first);
            case CMYK ->
                times(
                        255 - eightBitLuma(first, samples[at + 1], samples[at + 2], depth),
                        255 - eightBits(samples[at + 3], depth));
        };
        if (alpha == Alpha.NONE) {
            return grey;
        }
        int opacity = eightBits(samples[at + colour.channels], depth);
        // Where zero is white, premultiplied samples already lie on white.
        if (alpha == Alpha.PREMULTIPLIED && (colour == Colour.WHITE_IS_ZERO || colour == Colour.CMYK)) {
            return grey;
        }
        return Math.min(255, (alpha == Alpha.STRAIGHT ? times(grey, opacity) : grey) + 255 - opacity);
    }

    private static int eightBitLuma(int red, int green, int blue, int depth) {
        return depth >= 8
                ? eightBits(luma(red, green, blue), depth)
                : luma(eightBits(red, depth), eightBits(green, depth), eightBits(blue, depth));
    }

    /** The grey of the colour that a JPEG decoder shows, which differs from the stored luma outside RGB's gamut. */
    private static int clippedLuma(int luma, int blue, int red) {
        return luma(
                clipped(luma + 1.402f * red),
                clipped(luma - 0.344136f * blue - 0.714136f * red),
                clipped(luma + 1.772f * blue));
    }

    private static int clipped(float value) {
        return Math.max(0, Math.min(255, Math.round(value)));
    }

    /** Multiplies two shares of 255. */
    static int times(int first, int second) {
        return (first * second + 127) / 255;
    }

    private static int eightBits(int sample, int depth) {
        return depth >= 8 ? sample >> (depth - 8) : sample * 255 / ((1 << depth) - 1);
    }
}
