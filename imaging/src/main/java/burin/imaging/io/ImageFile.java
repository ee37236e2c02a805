package burin.imaging.io;

import burin.domain.Sha256;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;

/** An open file of which several threads read different stretches. */
final class ImageFile implements AutoCloseable {
    private static final int HASH_BLOCK_BYTES = 1 << 16;
    /** Small, since a file may have a strip for each row; larger reads pass it by. */
    private static final int BUFFER_BYTES = 1 << 13;

    private final Path path;
    private final FileChannel channel;
    private final long size;
    private final FileStamp stamp;
    private final MessageDigest digest = Sha256.start();
    private long hashed;

    ImageFile(Path path) throws IOException {
        this.path = path;
        this.stamp = FileStamp.of(path);
        this.channel = FileChannel.open(path);
        this.size = stamp.size();
    }

    Path path() {
        return path;
    }

    FileStamp stamp() {
        return stamp;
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

    /** Reads and hashes at once. Each call starts at or after the end of the one before, on the same thread. */
    void readHashing(long position, byte[] bytes, int count, Heartbeat heartbeat) throws IOException {
        hashUpTo(position, heartbeat);
        new Stretch(position, position + count).readNBytes(bytes, 0, count);
        digest.update(bytes, 0, count);
        hashed += count;
    }

    /** Reads what is not hashed yet. Ends with an exception soon after the file is closed. */
    String sha256(Heartbeat heartbeat) throws IOException {
        hashUpTo(size, heartbeat);
        return HexFormat.of().formatHex(digest.digest());
    }

    private void hashUpTo(long end, Heartbeat heartbeat) throws IOException {
        var buffer = new byte[(int) Math.min(HASH_BLOCK_BYTES, end - hashed)];
        while (hashed < end) {
            readHashing(hashed, buffer, (int) Math.min(buffer.length, end - hashed), heartbeat);
            heartbeat.beat();
        }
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
