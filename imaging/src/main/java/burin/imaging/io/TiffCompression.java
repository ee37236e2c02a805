package burin.imaging.io;

import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.io.enc.DecoderStream;
import com.twelvemonkeys.io.enc.PackBitsDecoder;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Arrays;

/** Unpacks the strips or tiles of one TIFF page. */
final class TiffCompression {
    private enum Scheme {
        NONE,
        FAX_RUNS,
        FAX_GROUP_3,
        FAX_GROUP_4,
        LZW,
        JPEG,
        DEFLATE,
        PACK_BITS
    }

    private static final int MOST_LZW_EXPANSION = 4096;
    private static final int MOST_PACK_BITS_EXPANSION = 64;
    private static final int JPEG_MARKER_BYTES = 2;

    private final Scheme scheme;
    private final boolean lowBitFirst;
    private final boolean twoDimensional;
    private final byte[] jpegTables;
    private final boolean oldLzw;
    /** The columns and rows of luma that share their chroma in the unpacked strips. */
    private final long[] lumaBlock;

    private final int sampleBytes;

    /** {@code start} is the first two bytes of a strip. */
    TiffCompression(TiffTags tags, byte[] start) throws IOException {
        int code = tags.number(TIFF.TAG_COMPRESSION, 1);
        scheme = switch (code) {
            case 1 -> Scheme.NONE;
            case 2 -> Scheme.FAX_RUNS;
            case 3 -> Scheme.FAX_GROUP_3;
            case 4 -> Scheme.FAX_GROUP_4;
            case 5 -> Scheme.LZW;
            case 7 -> Scheme.JPEG;
            case 8, 32946 -> Scheme.DEFLATE;
            case 32773 -> Scheme.PACK_BITS;
            default -> throw new UnsupportedImageException("TIFF compression " + code);
        };
        lowBitFirst = tags.number(TIFF.TAG_FILL_ORDER, 1) == 2 && !isJpeg();
        twoDimensional = (tags.number(TIFF.TAG_GROUP3OPTIONS, 0) & 1) != 0;
        jpegTables = tags.bytes(TIFF.TAG_JPEG_TABLES);
        oldLzw = !lowBitFirst && OldLzwCodes.begin(start);
        sampleBytes = tags.number(TIFF.TAG_BITS_PER_SAMPLE, 1) / 8;
        boolean blocks = tags.number(TIFF.TAG_PHOTOMETRIC_INTERPRETATION, 0) == TiffColours.YCBCR
                && tags.number(TIFF.TAG_SAMPLES_PER_PIXEL, 1) == 3
                && !TiffColours.planar(tags)
                && !isJpeg();
        lumaBlock = !blocks
                ? new long[] {1, 1}
                : tags.has(TIFF.TAG_YCBCR_SUB_SAMPLING) ? tags.numbers(TIFF.TAG_YCBCR_SUB_SAMPLING) : new long[] {2, 2};
        if (dropsChroma()
                && (Arrays.stream(lumaBlock).anyMatch(side -> side < 1 || side > 4)
                        || sampleBytes < 1
                        || sampleBytes > 2
                        || (takesPredictor() && tags.number(TIFF.TAG_PREDICTOR, 1) > 1))) {
            throw new UnsupportedImageException("a rare kind of subsampled YCbCr");
        }
    }

    /** Whether the strips are subsampled YCbCr, of which only the luma is given. */
    boolean dropsChroma() {
        return lumaBlock[0] * lumaBlock[1] != 1;
    }

    boolean isFax() {
        return scheme == Scheme.FAX_RUNS || scheme == Scheme.FAX_GROUP_3 || scheme == Scheme.FAX_GROUP_4;
    }

    boolean isVerbatim() {
        return scheme == Scheme.NONE && !lowBitFirst;
    }

    boolean isJpeg() {
        return scheme == Scheme.JPEG;
    }

    boolean takesPredictor() {
        return scheme == Scheme.LZW || scheme == Scheme.DEFLATE;
    }

    /** No sound strip is shorter, which exposes an absurd header before any work is done. */
    long fewestBytes(int rows, int rowBytes) {
        long bytes = (long) rows * rowBytes;
        return switch (scheme) {
            case NONE -> bytes;
            case FAX_RUNS, FAX_GROUP_3, FAX_GROUP_4 -> rows / 8;
            case JPEG -> bytes / JpegDecoder.MOST_EXPANSION;
            case LZW -> bytes / MOST_LZW_EXPANSION;
            case DEFLATE -> bytes / ZlibStream.MOST_EXPANSION;
            case PACK_BITS -> bytes / MOST_PACK_BITS_EXPANSION;
        };
    }

    InputStream open(InputStream stored, int width, int rowBytes) throws IOException {
        var strip = unpacked(lowBitFirst ? new ReversedBits(stored) : stored, width, rowBytes);
        return dropsChroma()
                ? new LumaStream(strip, width, sampleBytes, (int) lumaBlock[0], (int) lumaBlock[1])
                : strip;
    }

    private InputStream unpacked(InputStream packed, int width, int rowBytes) throws IOException {
        return switch (scheme) {
            case NONE -> packed;
            case FAX_RUNS -> new FaxStream(packed, width, FaxStream.Coding.RUNS);
            case FAX_GROUP_3 ->
                new FaxStream(
                        packed, width, twoDimensional ? FaxStream.Coding.GROUP_3_2D : FaxStream.Coding.GROUP_3_1D);
            case FAX_GROUP_4 -> new FaxStream(packed, width, FaxStream.Coding.GROUP_4);
            case LZW -> new LzwStream(oldLzw ? new OldLzwCodes(packed) : packed);
            case JPEG -> new ByteArrayInputStream(JpegDecoder.rawSamples(withJpegTables(packed), rowBytes));
            case DEFLATE -> ZlibStream.of(packed);
            case PACK_BITS -> new DecoderStream(packed, new PackBitsDecoder());
        };
    }

    /** Reads past the padding below the image: that checks Deflate's sum, and damaged LZW seldom has the right length. */
    void requireEnd(InputStream strip, int paddingRows, int rowBytes) throws IOException {
        if (scheme == Scheme.DEFLATE || scheme == Scheme.LZW) {
            ZlibStream.requireEnd(strip, (paddingRows + lumaBlock[1] - 1) * rowBytes);
        }
    }

    /** Joins the tables and a strip into one JPEG, without the end marker of the first and the start of the second. */
    private InputStream withJpegTables(InputStream strip) throws IOException {
        if (jpegTables.length == 0) {
            return strip;
        }
        strip.skipNBytes(JPEG_MARKER_BYTES);
        return new SequenceInputStream(
                new ByteArrayInputStream(jpegTables, 0, jpegTables.length - JPEG_MARKER_BYTES), strip);
    }

    private static final class ReversedBits extends BlockStream {
        private final InputStream source;

        ReversedBits(InputStream source) {
            this.source = source;
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            int count = source.read(bytes, offset, length);
            for (int at = offset; at < offset + count; at++) {
                bytes[at] = (byte) (Integer.reverse(bytes[at]) >> 24);
            }
            return count;
        }
    }
}
