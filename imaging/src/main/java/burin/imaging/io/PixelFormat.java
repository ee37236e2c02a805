package burin.imaging.io;

import burin.imaging.numeric.Words;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** How a row of a file holds its pixels: interleaved samples, packed from the highest bit down. */
final class PixelFormat {
    /** The meaning of the first samples of a pixel. */
    enum Colour {
        GREY(1),
        WHITE_IS_ZERO(1),
        PALETTE(1),
        RGB(3),
        BGR(3),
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
    private final int bits;
    private final int channels;
    private final Alpha alpha;
    private final ByteOrder order;
    private final byte[] palette;
    /** For formats of one small sample: the greys of the pixels in each possible byte. Otherwise empty. */
    private final long[] greysOfByte;

    /** {@code order} is that of 16-bit samples; {@code palette} holds the grey of each index, if there are indices. */
    PixelFormat(Colour colour, int bits, int channels, Alpha alpha, ByteOrder order, byte[] palette)
            throws UnsupportedImageException {
        if (bits < 1
                || bits > 16
                || channels > MOST_CHANNELS
                || channels < colour.channels + (alpha == Alpha.NONE ? 0 : 1)) {
            throw new UnsupportedImageException(channels + " samples of " + bits + " bits for each pixel");
        }
        this.colour = colour;
        this.bits = bits;
        this.channels = channels;
        this.alpha = alpha;
        this.order = order;
        this.palette = Arrays.copyOf(palette, 1 << bits);
        greysOfByte = new long[channels == 1 && 8 % bits == 0 ? 256 : 0];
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
        return bits == 16 && alpha == Alpha.NONE && colour != Colour.PALETTE && colour != Colour.CMYK;
    }

    boolean whiteIsZero() {
        return colour == Colour.WHITE_IS_ZERO;
    }

    /**
     * Writes a row as 8-bit grey; up to seven bytes after it may be overwritten.
     *
     * @param samples working space for all samples of the row
     * @return the bits of a sample that were taken as its full range
     */
    int toGrey(byte[] row, int width, int[] samples, byte[] grey, int offset) {
        if (colour == Colour.GREY && bits == 8 && channels == 1) {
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
            var words = ByteBuffer.wrap(row).order(order);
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
            case PALETTE -> palette[first] & 0xff;
            case RGB -> eightBits(luma(first, samples[at + 1], samples[at + 2]), depth);
            case BGR -> eightBits(luma(samples[at + 2], samples[at + 1], first), depth);
            case CMYK ->
                times(
                        255 - eightBits(luma(first, samples[at + 1], samples[at + 2]), depth),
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

    /** Multiplies two shares of 255. */
    static int times(int first, int second) {
        return (first * second + 127) / 255;
    }

    private static int eightBits(int sample, int depth) {
        return depth >= 8 ? sample >> (depth - 8) : sample * 255 / ((1 << depth) - 1);
    }
}
