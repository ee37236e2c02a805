package burin.lab.battery;

import burin.domain.Sha256;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.List;

/**
 * One log.
 *
 * @param truth the state of charge at the end of each second, from 0 to 1; empty if the log does not tell
 */
@SuppressWarnings("ArrayRecordComponent") // Two are equal only if they were read as one.
record Cycle(String name, Readings readings, double[] truth) {
    /** Of the values alone. */
    String hash() {
        var digest = Sha256.start();
        for (var values : List.of(readings.volts(), readings.amperes(), readings.celsius(), truth)) {
            var bytes = ByteBuffer.allocate(values.length * Double.BYTES);
            bytes.asDoubleBuffer().put(values);
            digest.update(bytes);
        }
        return HexFormat.of().formatHex(digest.digest());
    }
}
