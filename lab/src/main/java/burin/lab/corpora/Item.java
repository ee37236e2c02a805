package burin.lab.corpora;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.Arrays;

/** One labelled input. */
public sealed interface Item {
    String label();

    void write(float[] inputs, int offset);

    void addTo(MessageDigest digest);

    /** Channels first. A pixel becomes its distance from {@code zero}, with 255 levels to the unit. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Picture(String label, byte[] pixels, int zero) implements Item {
        @Override
        public void write(float[] inputs, int offset) {
            for (int index = 0; index < pixels.length; index++) {
                inputs[offset + index] = ((pixels[index] & 0xff) - zero) * (1f / 255);
            }
        }

        @Override
        public void addTo(MessageDigest digest) {
            digest.update(pixels);
        }
    }

    /** A table's row. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Measured(String label, float[] values) implements Item {
        @Override
        public void write(float[] inputs, int offset) {
            System.arraycopy(values, 0, inputs, offset, values.length);
        }

        @Override
        public void addTo(MessageDigest digest) {
            digest.update(Arrays.toString(values).getBytes(StandardCharsets.UTF_8));
        }
    }
}
