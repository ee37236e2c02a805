package burin.imaging.io;

import burin.domain.Sha256;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.HexFormat;

/** An open file of which several threads read different stretches. */
final class ImageFile implements AutoCloseable {
    private static final int HASH_BLOCK_BYTES = 1 << 16;
    /** Small, since a file may have a strip for each row; larger reads pass it by. */
    private static final int BUFFER_BYTES = 1 << 13;

    private final Path path;
    private final FileChannel channel;
    private final long size;

    ImageFile(Path path) throws IOException {
        this.path = path;
        this.channel = FileChannel.open(path);
        this.size = channel.size();
    }

    Path path() {
        return path;
    }

    long size() {
        return size;
    }

    void require(long offset, long length) throws EOFException {
        if (offset < 0 || length < 0 || length > size - offset) {
            throw new EOFException();
        }
    }

    ByteBuffer bytes(long offset, int length) throws IOException {
        return ByteBuffer.wrap(stream(offset, length).readNBytes(length));
    }

    InputStream stream(long offset, long length) throws EOFException {
        require(offset, length);
        return new BufferedInputStream(new Stretch(offset, offset + length), (int) Math.min(BUFFER_BYTES, length + 1));
    }

    /** Ends with an exception soon after the file is closed. */
    String sha256(Heartbeat heartbeat) throws IOException {
        var digest = Sha256.start();
        var whole = new Stretch(0, size);
        var buffer = new byte[HASH_BLOCK_BYTES];
        for (int count = whole.read(buffer); count >= 0; count = whole.read(buffer)) {
            digest.update(buffer, 0, count);
            heartbeat.beat();
        }
        return HexFormat.of().formatHex(digest.digest());
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }

    private final class Stretch extends BlockStream {
        private final long end;
        private long position;

        Stretch(long start, long end) {
            this.position = start;
            this.end = end;
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            if (position == end) {
                return -1;
            }
            int count = channel.read(ByteBuffer.wrap(bytes, offset, (int) Math.min(length, end - position)), position);
            if (count < 0) {
                throw new EOFException();
            }
            position += count;
            return count;
        }
    }
}
