package burin.imaging.io;

import burin.domain.Orientation;
import burin.domain.Resolution;
import burin.imaging.io.PixelFormat.Alpha;
import burin.imaging.io.PixelFormat.Colour;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Reads a PNG row by row. ImageIO's reader checks no sums and starts again from the top for each band. */
final class PngDecoder implements Decoder {
    private static final List<Pass> PLAIN = List.of(new Pass(0, 0, 1, 1));
    private static final List<Pass> ADAM7 = List.of(
            new Pass(0, 0, 8, 8),
            new Pass(4, 0, 8, 8),
            new Pass(0, 4, 4, 8),
            new Pass(2, 0, 4, 4),
            new Pass(0, 2, 2, 4),
            new Pass(1, 0, 2, 2),
            new Pass(0, 1, 1, 2));

    private final ImageFile file;
    private final Header header;
    private final PixelFormat format;
    private final List<Pass> passes;

    /** The pixels that one pass of an interlaced file holds. */
    private record Pass(int left, int top, int stepX, int stepY) {
        int columns(int width) {
            return (width - left + stepX - 1) / stepX;
        }

        int rows(int height) {
            return (height - top + stepY - 1) / stepY;
        }
    }

    PngDecoder(ImageFile file) throws IOException {
        this.file = file;
        var chunks = new PngChunks(file);
        var start = ByteBuffer.wrap(chunks.content());
        int width = start.getInt(0);
        int height = start.getInt(4);
        Header.requireSize(width, height);
        int bits = start.get(8);
        int kind = start.get(9);
        if (bits > 16) {
            throw new IOException("it claims samples of " + bits + " bits");
        }
        passes = (start.get(12) == 0 ? PLAIN : ADAM7)
                .stream()
                        .filter(pass -> pass.columns(width) > 0 && pass.rows(height) > 0)
                        .toList();
        var palette = new byte[256];
        var orientation = Orientation.UPRIGHT;
        Resolution resolution = null;
        for (chunks.next(); !chunks.type().equals("IDAT"); chunks.next()) {
            var bytes = chunks.content();
            var content = ByteBuffer.wrap(bytes);
            if (chunks.type().equals("PLTE")) {
                for (int at = 0; at < bytes.length; at += 3) {
                    palette[at / 3] =
                            (byte) PixelFormat.luma(bytes[at] & 0xff, bytes[at + 1] & 0xff, bytes[at + 2] & 0xff);
                }
            } else if (chunks.type().equals("tRNS") && kind == 3) {
                for (int index = 0; index < bytes.length; index++) {
                    palette[index] =
                            (byte) (255 - PixelFormat.times(255 - (palette[index] & 0xff), bytes[index] & 0xff));
                }
            } else if (chunks.type().equals("pHYs") && content.get(8) == 1) {
                resolution = Header.resolution(content.getInt(0) / 1000.0, content.getInt(4) / 1000.0);
            } else if (chunks.type().equals("eXIf")) {
                orientation = TiffTags.ofExif(bytes).orientation();
            }
        }
        header = new Header(width, height, orientation, resolution, 1);
        var colour = switch (kind) {
            case 0, 4 -> Colour.GREY;
            case 2, 6 -> Colour.RGB;
            case 3 -> Colour.PALETTE;
            default -> throw new UnsupportedImageException("PNG colour type " + kind);
        };
        var alpha = kind >= 4 ? Alpha.STRAIGHT : Alpha.NONE;
        format = new PixelFormat(colour, SampleType.unsigned(bits), colour.channels() + kind / 4, alpha, palette);
        if ((long) format.rowBytes(width) * height / ZlibStream.MOST_EXPANSION > file.size()) {
            throw new EOFException();
        }
    }

    @Override
    public Header header() {
        return header;
    }

    @Override
    public PixelFormat format() {
        return format;
    }

    /** Each pass gets a stream of its own, so that even an interlaced file yields finished rows in order. */
    @Override
    public void decode(Rows sink) throws IOException {
        var readers = new ArrayList<PassReader>();
        try {
            long start = 0;
            for (var pass : passes) {
                var reader = new PassReader(pass);
                readers.add(reader);
                reader.stream.skipNBytes(start);
                start += (reader.row.length + 1L) * pass.rows(header.height());
            }
            var run = sink.run(format, 0, header.height());
            var row = new byte[format.rowBytes(header.width())];
            for (int y = 0; y < header.height(); y++) {
                for (var reader : readers) {
                    if (y % reader.pass.stepY() == reader.pass.top()) {
                        reader.readInto(row);
                    }
                }
                run.accept(row);
            }
            var last = readers.get(readers.size() - 1);
            ZlibStream.requireEnd(last.stream, 0);
            last.chunks.requireEnd();
        } finally {
            for (var reader : readers) {
                reader.stream.close();
            }
        }
    }

    private final class PassReader {
        private final Pass pass;
        private final PngChunks chunks;
        private final InputStream stream;
        private byte[] row;
        private byte[] above;

        PassReader(Pass pass) throws IOException {
            this.pass = pass;
            chunks = new PngChunks(file);
            while (!chunks.type().equals("IDAT")) {
                chunks.next();
            }
            stream = ZlibStream.of(chunks);
            row = new byte[format.rowBytes(pass.columns(header.width()))];
            above = row.clone();
        }

        void readInto(byte[] fullRow) throws IOException {
            var free = above;
            above = row;
            row = free;
            int filter = stream.read();
            BlockStream.readFully(stream, row);
            unfilter(filter, format.rowBytes(1), row, above);
            int pixelBits = format.bits() * format.channels();
            if (pass.stepX() == 1) {
                System.arraycopy(row, 0, fullRow, 0, row.length);
                return;
            }
            for (int x = pass.left(), from = 0; x < header.width(); x += pass.stepX(), from += pixelBits) {
                int to = x * pixelBits;
                if (pixelBits >= 8) {
                    System.arraycopy(row, from / 8, fullRow, to / 8, pixelBits / 8);
                } else {
                    int mask = (0xff00 >> pixelBits & 0xff) >> (to % 8);
                    fullRow[to / 8] =
                            (byte) ((fullRow[to / 8] & ~mask) | (row[from / 8] << (from % 8) >> (to % 8) & mask));
                }
            }
        }
    }

    private static void unfilter(int filter, int step, byte[] row, byte[] above) throws IOException {
        if (filter < 0 || filter > 4) {
            throw new IOException("a PNG row has an unknown filter");
        }
        for (int lane = 0; lane < step && filter > 0; lane++) {
            int left = 0;
            int corner = 0;
            for (int at = lane; at < row.length; at += step) {
                int up = above[at] & 0xff;
                int guess = filter == 1
                        ? left
                        : filter == 2 ? up : filter == 3 ? (left + up) >> 1 : paeth(left, up, corner);
                left = (row[at] + guess) & 0xff;
                corner = up;
                row[at] = (byte) left;
            }
        }
    }

    private static int paeth(int left, int up, int corner) {
        int fromLeft = Math.abs(up - corner);
        int fromUp = Math.abs(left - corner);
        int fromCorner = Math.abs(left + up - 2 * corner);
        int other = fromUp <= fromCorner ? up : corner;
        return fromLeft <= Math.min(fromUp, fromCorner) ? left : other;
    }
}
