package burin.imaging.io;

import burin.imaging.io.PixelFormat.Alpha;
import burin.imaging.io.PixelFormat.Colour;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.imageio.stream.FileImageInputStream;

/**
 * Reads the first full-size page of a TIFF or BigTIFF. A strip counts as a tile of full width, and every tile is read
 * as a stream, so that even one huge strip needs little memory. TwelveMonkeys parses the tags; its image reader is not
 * used, because it pads damaged strips with blank rows and slows down towards the bottom of a large file.
 */
final class TiffDecoder implements Decoder {
    private static final int ROWS_PER_TASK = 256;
    private static final int MOST_OPEN_TILES = 4096;
    private static final int PREVIEW_OR_MASK = 0b101;

    private final ImageFile file;
    private final Header header;
    private final ByteOrder order;
    private final PixelFormat format;
    private final TiffCompression compression;
    private final boolean predicted;
    private final int tileWidth;
    private final int tileHeight;
    private final int across;
    private final int down;
    private final int planes;
    private final int tileRowBytes;
    private final long[] offsets;
    private final long[] lengths;

    TiffDecoder(ImageFile file) throws IOException {
        this.file = file;
        List<TiffTags> pages;
        try (var input = new FileImageInputStream(file.path().toFile())) {
            pages = pages(TiffTags.read(input));
            order = input.getByteOrder();
        }
        var tags = pages.get(0);
        int width = tags.number(TIFF.TAG_IMAGE_WIDTH, 0);
        int height = tags.number(TIFF.TAG_IMAGE_HEIGHT, 0);
        Header.requireSize(width, height);
        header = new Header(width, height, tags.orientation(), tags.resolution(), pages.size());
        compression = new TiffCompression(tags);
        format = format(tags, compression, order);
        int predictor = compression.takesPredictor() ? tags.number(TIFF.TAG_PREDICTOR, 1) : 1;
        predicted = predictor == 2;
        planes = tags.number(TIFF.TAG_PLANAR_CONFIGURATION, 1) == 2 ? format.channels() : 1;
        if (predictor > 2 || ((predicted || planes > 1) && format.bits() % 8 != 0)) {
            throw new UnsupportedImageException(
                    "predictor " + predictor + " and " + planes + " planes of " + format.bits() + " bits");
        }
        boolean tiled = tags.has(TIFF.TAG_TILE_WIDTH);
        tileWidth = tiled ? tags.number(TIFF.TAG_TILE_WIDTH, 0) : width;
        tileHeight = tiled
                ? tags.number(TIFF.TAG_TILE_HEIGTH, 0)
                : Math.min(height, tags.number(TIFF.TAG_ROWS_PER_STRIP, height));
        Header.requireSize(tileWidth, tileHeight);
        across = TilePlane.ceilDiv(width, tileWidth);
        down = TilePlane.ceilDiv(height, tileHeight);
        if (across * planes > MOST_OPEN_TILES
                || (across > 1 && tileWidth * format.channels() * format.bits() % 8 != 0)) {
            throw new UnsupportedImageException("tiles only " + tileWidth + " pixels wide");
        }
        tileRowBytes = format.rowBytes(tileWidth) / planes;
        offsets = tags.numbers(tags.has(TIFF.TAG_TILE_OFFSETS) ? TIFF.TAG_TILE_OFFSETS : TIFF.TAG_STRIP_OFFSETS);
        lengths = tags.numbers(
                tags.has(TIFF.TAG_TILE_BYTE_COUNTS) ? TIFF.TAG_TILE_BYTE_COUNTS : TIFF.TAG_STRIP_BYTE_COUNTS);
        requireAllTiles();
    }

    private static List<TiffTags> pages(List<TiffTags> directories) throws IOException {
        var pages = new ArrayList<TiffTags>();
        for (var tags : directories) {
            if ((tags.number(TIFF.TAG_SUBFILE_TYPE, 0) & PREVIEW_OR_MASK) == 0) {
                pages.add(tags);
            }
        }
        if (pages.isEmpty()) {
            throw directories.isEmpty() ? new EOFException() : new IOException("it holds only a preview");
        }
        return pages;
    }

    private static PixelFormat format(TiffTags tags, TiffCompression compression, ByteOrder order) throws IOException {
        int bits = tags.number(TIFF.TAG_BITS_PER_SAMPLE, 1);
        int channels = tags.number(TIFF.TAG_SAMPLES_PER_PIXEL, 1);
        if (Arrays.stream(tags.numbers(TIFF.TAG_SAMPLE_FORMAT)).anyMatch(kind -> kind != 1 && kind != 4)
                || Arrays.stream(tags.numbers(TIFF.TAG_BITS_PER_SAMPLE)).anyMatch(other -> other != bits)) {
            throw new UnsupportedImageException("signed, floating-point or unequal samples");
        }
        int photometric = tags.number(TIFF.TAG_PHOTOMETRIC_INTERPRETATION, -1);
        var colour = switch (photometric) {
            case -1 -> throw new IOException("it does not say whether 0 is black or white");
            case 0 -> Colour.WHITE_IS_ZERO;
            case 1 -> Colour.GREY;
            case 2 -> Colour.RGB;
            case 3 -> Colour.PALETTE;
            // A single ink is a grey whose zero is white.
            case 5 -> channels == 1 ? Colour.WHITE_IS_ZERO : Colour.CMYK;
            // The first sample of YCbCr is its grey, and JPEG has undone any subsampling.
            case 6 -> {
                if (!compression.isJpeg()) {
                    throw new UnsupportedImageException("YCbCr colour without JPEG compression");
                }
                yield Colour.GREY;
            }
            default -> throw new UnsupportedImageException("colour space " + photometric);
        };
        var alpha = switch (channels > colour.channels() ? tags.number(TIFF.TAG_EXTRA_SAMPLES, 0) : 0) {
            case 1 -> Alpha.PREMULTIPLIED;
            case 2 -> Alpha.STRAIGHT;
            default -> Alpha.NONE;
        };
        return new PixelFormat(
                colour, bits, channels, alpha, order, colour == Colour.PALETTE ? palette(tags, bits) : new byte[0]);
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

    private void requireAllTiles() throws IOException {
        long count = (long) across * down * planes;
        if (offsets.length < count || lengths.length < count) {
            throw new IOException(
                    "it lists too few strips for " + header.width() + " x " + header.height() + " pixels");
        }
        for (int tile = 0; tile < count; tile++) {
            file.require(offsets[tile], lengths[tile]);
            if (offsets[tile] == 0
                    || lengths[tile] < compression.fewestBytes(rows(tile / across % down), tileRowBytes)) {
                throw new EOFException();
            }
        }
    }

    private int rows(int tileRow) {
        return Math.min(tileHeight, header.height() - tileRow * tileHeight);
    }

    @Override
    public Header header() {
        return header;
    }

    @Override
    public void decode(RowSink sink) throws IOException {
        int perTask = TilePlane.ceilDiv(ROWS_PER_TASK, tileHeight);
        Workers.forEach(TilePlane.ceilDiv(down, perTask), task -> {
            int end = Math.min(down, (task + 1) * perTask);
            var run = sink.run(format, task * perTask * tileHeight, Math.min(header.height(), end * tileHeight));
            var piece = new byte[tileRowBytes];
            var row = across * planes == 1 ? piece : new byte[across * planes * tileRowBytes];
            for (int tileRow = task * perTask; tileRow < end; tileRow++) {
                decodeTileRow(tileRow, piece, row, run);
            }
        });
    }

    private void decodeTileRow(int tileRow, byte[] piece, byte[] row, RowSink.Run run) throws IOException {
        var tiles = new ArrayList<InputStream>();
        try {
            for (int index = 0; index < across * planes; index++) {
                int tile = (index % planes * down + tileRow) * across + index / planes;
                tiles.add(compression.open(file.stream(offsets[tile], lengths[tile]), tileWidth, tileRowBytes));
            }
            for (int y = 0; y < rows(tileRow); y++) {
                for (int index = 0; index < tiles.size(); index++) {
                    BlockStream.readFully(tiles.get(index), piece);
                    if (predicted) {
                        addUpDifferences(piece);
                    }
                    if (tiles.size() > 1) {
                        place(piece, index, row);
                    }
                }
                run.add(row);
            }
            for (var tile : tiles) {
                compression.requireEnd(tile, (long) (tileHeight - rows(tileRow)) * tileRowBytes);
            }
        } finally {
            for (var tile : tiles) {
                tile.close();
            }
        }
    }

    private void addUpDifferences(byte[] piece) {
        int step = format.channels() / planes;
        var words = ByteBuffer.wrap(piece).order(order);
        for (int channel = 0; channel < step; channel++) {
            int sum = 0;
            if (format.bits() == 8) {
                for (int at = channel; at < piece.length; at += step) {
                    sum += piece[at];
                    piece[at] = (byte) sum;
                }
            } else {
                for (int at = 2 * channel; at < piece.length; at += 2 * step) {
                    sum += words.getShort(at);
                    words.putShort(at, (short) sum);
                }
            }
        }
    }

    /** Copies one tile's share of a row to its place, interleaving it with the other planes. */
    private void place(byte[] piece, int index, byte[] row) {
        int start = index / planes * planes * piece.length;
        if (planes == 1) {
            System.arraycopy(piece, 0, row, start, piece.length);
            return;
        }
        int size = format.bits() / 8;
        for (int part = 0; part < size; part++) {
            for (int from = part, to = start + index % planes * size + part;
                    from < piece.length;
                    from += size, to += planes * size) {
                row[to] = piece[from];
            }
        }
    }
}
