package burin.imaging.io;

import burin.imaging.io.PixelFormat.Alpha;
import burin.imaging.io.PixelFormat.Colour;
import burin.imaging.io.SampleType.Kind;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import java.io.IOException;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;

/** What the samples of a TIFF page mean. */
final class TiffColours {
    static final int YCBCR = 6;

    private TiffColours() {}

    static PixelFormat format(TiffTags tags, TiffCompression compression) throws IOException {
        var type = type(tags);
        int photometric = photometric(tags, compression);
        boolean lumaOnly = photometric == YCBCR && (planar(tags) || compression.dropsChroma());
        int channels = lumaOnly ? 1 : tags.number(TIFF.TAG_SAMPLES_PER_PIXEL, 1);
        if (photometric == YCBCR && compression.isJpeg() && channels == Colour.YCBCR.channels()) {
            return new PixelFormat(Colour.YCBCR, type, channels, Alpha.NONE, new byte[0]);
        }
        var colour = switch (photometric) {
            case 0 -> Colour.WHITE_IS_ZERO;
            case 1 -> Colour.GREY;
            case 2 -> Colour.RGB;
            case 3 -> Colour.PALETTE;
            // A single ink is a grey whose zero is white.
            case 5 -> channels < Colour.CMYK.channels() - 1 ? Colour.WHITE_IS_ZERO : Colour.CMYK;
            case YCBCR, 8, 9, 10 -> channels < Colour.LIGHTNESS.channels() ? Colour.PALETTE : Colour.LIGHTNESS;
            default -> throw new UnsupportedImageException("colour space " + photometric);
        };
        var alpha = switch (channels > colour.channels() ? tags.number(TIFF.TAG_EXTRA_SAMPLES, 0) : 0) {
            case 1 -> Alpha.PREMULTIPLIED;
            case 2 -> Alpha.STRAIGHT;
            default -> Alpha.NONE;
        };
        if (photometric == 5 && colour == Colour.WHITE_IS_ZERO && channels > 1 && alpha == Alpha.NONE) {
            throw new UnsupportedImageException("two inks in one file");
        }
        if (colour != Colour.PALETTE && colour != Colour.LIGHTNESS) {
            return new PixelFormat(colour, type, channels, alpha, new byte[0]);
        }
        if (!type.plain()) {
            throw new UnsupportedImageException("signed or wide samples in colour space " + photometric);
        }
        var greys = switch (photometric) {
            case 3 -> palette(tags, type.bits());
            case YCBCR -> luma(tags, type.bits());
            default -> curve(type.bits(), TiffColours::greyOfLightness);
        };
        return new PixelFormat(colour, type, channels, alpha, greys);
    }

    static boolean planar(TiffTags tags) throws IOException {
        return tags.number(TIFF.TAG_PLANAR_CONFIGURATION, 1) == 2;
    }

    private static SampleType type(TiffTags tags) throws IOException {
        int bits = tags.number(TIFF.TAG_BITS_PER_SAMPLE, 1);
        if (Arrays.stream(tags.numbers(TIFF.TAG_BITS_PER_SAMPLE)).anyMatch(other -> other != bits)) {
            throw new UnsupportedImageException("samples of unequal size");
        }
        var kind = switch (tags.number(TIFF.TAG_SAMPLE_FORMAT, 1)) {
            case 1, 4 -> Kind.UNSIGNED;
            case 2 -> Kind.SIGNED;
            case 3 -> Kind.FLOAT;
            default -> throw new UnsupportedImageException("complex samples");
        };
        return new SampleType(kind, bits, tags.order());
    }

    /** Some writers leave the tag out. A grey file could then be a negative, so it is not guessed. */
    private static int photometric(TiffTags tags, TiffCompression compression) throws IOException {
        if (tags.has(TIFF.TAG_PHOTOMETRIC_INTERPRETATION) || compression.isFax()) {
            return tags.number(TIFF.TAG_PHOTOMETRIC_INTERPRETATION, 0);
        } else if (tags.has(TIFF.TAG_COLOR_MAP)) {
            return 3;
        } else if (tags.number(TIFF.TAG_SAMPLES_PER_PIXEL, 1) == 3 && !compression.isJpeg()) {
            return 2;
        }
        throw new IOException("it does not say whether 0 is black or white");
    }

    private static byte[] palette(TiffTags tags, int bits) throws IOException {
        var map = tags.numbers(TIFF.TAG_COLOR_MAP);
        var greys = new byte[map.length / 3];
        if (greys.length < 1 << bits) {
            throw new IOException("its palette is incomplete");
        }
        // Some writers store 8-bit colours in the 16-bit map.
        int shift = Arrays.stream(map).allMatch(value -> value < 256) ? 0 : 8;
        for (int index = 0; index < greys.length; index++) {
            greys[index] = (byte) PixelFormat.luma(
                    (int) map[index] >> shift,
                    (int) map[greys.length + index] >> shift,
                    (int) map[2 * greys.length + index] >> shift);
        }
        return greys;
    }

    /** Video's luma runs from 16 to 235. */
    private static byte[] luma(TiffTags tags, int bits) throws IOException {
        double black = tags.real(TIFF.TAG_REFERENCE_BLACK_WHITE, 0) / ((1 << bits) - 1);
        double white = tags.real(TIFF.TAG_REFERENCE_BLACK_WHITE, 1) / ((1 << bits) - 1);
        boolean stated = white - black > 0.5;
        return curve(bits, luma -> stated ? (luma - black) / (white - black) : luma);
    }

    /** CIE L* to luminance, and that to sRGB. */
    private static double greyOfLightness(double share) {
        double lightness = 100 * share;
        double luminance = lightness > 8 ? Math.pow((lightness + 16) / 116, 3) : lightness / 903.3;
        return luminance > 0.0031308 ? 1.055 * Math.pow(luminance, 1 / 2.4) - 0.055 : 12.92 * luminance;
    }

    /** Tabulates a function from shares of the sample's range to shares of white. */
    private static byte[] curve(int bits, DoubleUnaryOperator function) {
        var greys = new byte[1 << bits];
        for (int sample = 0; sample < greys.length; sample++) {
            double share = function.applyAsDouble(sample / (greys.length - 1.0));
            greys[sample] = (byte) Math.round(255 * Math.max(0, Math.min(1, share)));
        }
        return greys;
    }
}
