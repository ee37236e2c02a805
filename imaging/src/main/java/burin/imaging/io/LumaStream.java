package burin.imaging.io;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;

/** The rows of luma in subsampled YCbCr, where each block of luma is followed by two samples of chroma (TIFF 6.0, section 21). */
final class LumaStream extends BlockStream {
    private final InputStream source;
    private final int blockRows;
    private final int blockRowBytes;
    private final int blockBytes;
    private final int rowBytes;
    private final byte[] blocks;
    private int row;
    private int column;

    LumaStream(InputStream source, int width, int sampleBytes, int blockColumns, int blockRows) {
        this.source = source;
        this.blockRows = blockRows;
        blockRowBytes = blockColumns * sampleBytes;
        blockBytes = blockRows * blockRowBytes + 2 * sampleBytes;
        rowBytes = width * sampleBytes;
        blocks = new byte[Plane.ceilDiv(width, blockColumns) * blockBytes];
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        if (row == 0 && column == 0) {
            int count = source.readNBytes(blocks, 0, blocks.length);
            if (count == 0) {
                return -1;
            } else if (count < blocks.length) {
                throw new EOFException();
            }
        }
        int count = Math.min(length, rowBytes - column);
        for (int at = offset; at < offset + count; at++, column++) {
            bytes[at] = blocks[column / blockRowBytes * blockBytes + row * blockRowBytes + column % blockRowBytes];
        }
        if (column == rowBytes) {
            column = 0;
            row = (row + 1) % blockRows;
        }
        return count;
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
