package burin.inference.training;

import burin.domain.InputException;
import burin.domain.WholeFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;

/** All that a training needs to go on exactly as if it had not stopped. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Checkpoint(Position position, float[] weights, float[] optimizerState) {
    private static final int HEADER_BYTES = 3 * Integer.BYTES + 2 * Double.BYTES;

    /**
     * How far a training has come.
     *
     * @param epoch counted from 0
     * @param examples those done in this epoch, whose losses add up to {@code lossSum}
     */
    record Position(int epoch, int examples, int steps, double lossSum, double seconds) {
        static final Position START = new Position(0, 0, 0, 0, 0);

        Position after(int batchSize, double loss, double duration) {
            return new Position(epoch, examples + batchSize, steps + 1, lossSum + loss * batchSize, seconds + duration);
        }

        Position nextEpoch() {
            return new Position(epoch + 1, 0, steps, 0, seconds);
        }
    }

    void save(Path file) {
        var bytes = ByteBuffer.allocate(size(weights.length, optimizerState.length))
                .putInt(position.epoch())
                .putInt(position.examples())
                .putInt(position.steps())
                .putDouble(position.lossSum())
                .putDouble(position.seconds());
        bytes.asFloatBuffer().put(weights).put(optimizerState);
        bytes.putLong(bytes.capacity() - Long.BYTES, checksum(bytes));
        WholeFile.write(file, draft -> Files.write(draft, bytes.array()));
    }

    static Checkpoint load(Path file, int weightCount, int stateCount) {
        try {
            var bytes = ByteBuffer.wrap(Files.readAllBytes(file));
            if (bytes.capacity() != size(weightCount, stateCount)
                    || bytes.getLong(bytes.capacity() - Long.BYTES) != checksum(bytes)) {
                throw new IOException("Wrong size or checksum");
            }
            var checkpoint = new Checkpoint(
                    new Position(bytes.getInt(), bytes.getInt(), bytes.getInt(), bytes.getDouble(), bytes.getDouble()),
                    new float[weightCount],
                    new float[stateCount]);
            bytes.asFloatBuffer().get(checkpoint.weights).get(checkpoint.optimizerState);
            return checkpoint;
        } catch (IOException e) {
            throw new InputException(file + " is damaged or from another training. Delete it to start afresh.", e);
        }
    }

    private static int size(int weightCount, int stateCount) {
        return Math.toIntExact(HEADER_BYTES + ((long) weightCount + stateCount) * Float.BYTES + Long.BYTES);
    }

    private static long checksum(ByteBuffer bytes) {
        var crc = new CRC32();
        crc.update(bytes.slice(0, bytes.capacity() - Long.BYTES));
        return crc.getValue();
    }
}
