package burin.lab.diagnosis;

import burin.domain.InputException;
import burin.domain.WholeFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;

/** The weights with the lowest loss so far. They lie in a file, so that a resumed training still has them. */
record BestWeights(Path file) {
    void offer(double loss, Supplier<float[]> weights) {
        if (loss < stored().map(ByteBuffer::getDouble).orElse(Double.POSITIVE_INFINITY)) {
            var values = weights.get();
            var bytes = ByteBuffer.allocate(Double.BYTES + Float.BYTES * values.length)
                    .putDouble(loss);
            bytes.asFloatBuffer().put(values);
            WholeFile.write(file, draft -> Files.write(draft, bytes.array()));
        }
    }

    Optional<float[]> weights() {
        return stored().map(bytes -> {
            var values = new float[(bytes.limit() - Double.BYTES) / Float.BYTES];
            bytes.position(Double.BYTES).asFloatBuffer().get(values);
            return values;
        });
    }

    private Optional<ByteBuffer> stored() {
        try {
            return Files.exists(file) ? Optional.of(ByteBuffer.wrap(Files.readAllBytes(file))) : Optional.empty();
        } catch (IOException e) {
            throw new InputException(file + " cannot be read. Check its permissions, then resume the run.", e);
        }
    }
}
