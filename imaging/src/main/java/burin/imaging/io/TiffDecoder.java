package burin.imaging.io;

import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Reads the first full-size page of a TIFF or BigTIFF. A strip counts as a tile of full width, and every tile is read
 * as a stream, so that even one huge strip needs little memory. The image reader of TwelveMonkeys is not
 * used, because it pads damaged strips with blank rows and slows down towards the bottom of a large file.
 */
final class TiffDecoder implements Decoder {
    private static final int ROWS_PER_TASK = 256;
    private static final int MOST_OPEN_TILES = 4096;

    private final ImageFile file;
    private final Header header;
    private final PixelFormat format;
    private final TiffCompression compression;
    private final TiffPredictor predictor;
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
        var pages = TiffPages.of(file);
        var tags = pages.first();
        int width = tags.number(TIFF.TAG_IMAGE_WIDTH, 0);
        int height = tags.number(TIFF.TAG_IMAGE_HEIGHT, 0);
        Header.requireSize(width, height);
        header = new Header(width, height, tags.orientation(), tags.resolution(), pages.count());
        offsets = tags.numbers(tags.has(TIFF.TAG_TILE_OFFSETS) ? TIFF.TAG_TILE_OFFSETS : TIFF.TAG_STRIP_OFFSETS);
        var stated = tags.numbers(
                tags.has(TIFF.TAG_TILE_BYTE_COUNTS) ? TIFF.TAG_TILE_BYTE_COUNTS : TIFF.TAG_STRIP_BYTE_COUNTS);
        // Some cameras leave the lengths out; a strip is read only as far as its rows go.
        lengths = stated.length > 0
                ? stated
                : Arrays.stream(offsets).map(offset -> file.size() - offset).toArray();
        compression = new TiffCompression(
                tags,
                offsets.length == 0 ? new byte[0] : file.bytes(offsets[0], 2).array());
        format = TiffColours.format(tags, compression);
        planes = TiffColours.planar(tags) ? format.channels() : 1;
        predictor = TiffPredictor.of(
                compression.takesPredictor() ? tags.number(TIFF.TAG_PREDICTOR, 1) : 1,
                format.type(),
                format.channels() / planes);
        boolean tiled = tags.has(TIFF.TAG_TILE_WIDTH);
        tileWidth = tiled ? tags.number(TIFF.TAG_TILE_WIDTH, 0) : width;
        tileHeight = tiled
                ? tags.number(TIFF.TAG_TILE_HEIGTH, 0)
                : Math.min(height, tags.number(TIFF.TAG_ROWS_PER_STRIP, height));
        Header.requireSize(tileWidth, tileHeight);
        across = Plane.ceilDiv(width, tileWidth);
        down = Plane.ceilDiv(height, tileHeight);
        if (across * planes > MOST_OPEN_TILES
                || (across > 1 && tileWidth * format.channels() * format.bits() % 8 != 0)) {
            throw new UnsupportedImageException("tiles only " + tileWidth + " pixels wide");
        }
        tileRowBytes = (tileWidth * (format.channels() / planes) * format.bits() + 7) / 8;
        requireAllTiles();
    }

    private void requireAllTiles() throws IOException {
        long count = (long) across * down * planes;
        if (offsets.length < count || lengths.length < count) {
            throw new IOException(
                    "it lists too few strips for " + header.width() + " x " + header.height() + " pixels");
        }
        for (int tile = 0; tile < Math.min(offsets.length, lengths.length); tile++) {
            file.require(offsets[tile], lengths[tile]);
        }
        for (int tile = 0; tile < count; tile++) {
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
    public PixelFormat format() {
        return format;
    }

    @Override
    public OptionalLong plainRows() {
        boolean plain = format.isPlainGrey()
                && compression.isVerbatim()
                && tileWidth == header.width()
                && IntStream.range(0, down)
                        .allMatch(strip -> offsets[strip] == offsets[0] + (long) strip * tileHeight * tileWidth);
        return plain ? OptionalLong.of(offsets[0]) : OptionalLong.empty();
    }

    @Override
    public void decode(Rows sink) throws IOException {
        int perTask = Plane.ceilDiv(ROWS_PER_TASK, tileHeight);
        Workers.forEach(Plane.ceilDiv(down, perTask), task -> {
            int end = Math.min(down, (task + 1) * perTask);
            var run = sink.run(format, task * perTask * tileHeight, Math.min(header.height(), end * tileHeight));
            var piece = new byte[tileRowBytes];
            var row = across * planes == 1 ? piece : new byte[across * planes * tileRowBytes];
            for (int tileRow = task * perTask; tileRow < end; tileRow++) {
                decodeTileRow(tileRow, piece, row, run);
            }
        });
    }

    private void decodeTileRow(int tileRow, byte[] piece, byte[] row, Consumer<byte[]> run) throws IOException {
        var tiles = new ArrayList<InputStream>();
        try {
            for (int index = 0; index < across * planes; index++) {
                int tile = (index % planes * down + tileRow) * across + index / planes;
                tiles.add(compression.open(file.stream(offsets[tile], lengths[tile]), tileWidth, tileRowBytes));
            }
            for (int y = 0; y < rows(tileRow); y++) {
                for (int index = 0; index < tiles.size(); index++) {
                    BlockStream.readFully(tiles.get(index), piece);
                    predictor.undo(piece);
                    if (tiles.size() > 1) {
                        place(piece, index, row);
                    }
                }
                run.accept(row);
            }
            for (var tile : tiles) {
                compression.requireEnd(tile, tileHeight - rows(tileRow), tileRowBytes);
            }
        } finally {
            for (var tile : tiles) {
                tile.close();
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
        if (format.bits() % 8 != 0) {
            placeBits(piece, index, row);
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

    private void placeBits(byte[] piece, int index, byte[] row) {
        int bits = format.bits();
        long start = ((long) (index / planes) * tileWidth * planes + index % planes) * bits;
        for (int from = 0; from < tileWidth * bits; from++) {
            long to = start + (long) (from / bits) * planes * bits + from % bits;
            int mask = 0x80 >> (to % 8);
            int at = (int) (to / 8);
            row[at] = (byte) ((piece[from / 8] & (0x80 >> (from % 8))) == 0 ? row[at] & ~mask : row[at] | mask);
        }
    }
}
