package burin.inference.training;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.factory.Nd4j;

class WhiteningTest {
    @ParameterizedTest
    @CsvSource({"1, 1, 0.5, 1e-8", "2, 5, 100, 1e-8", "64, 200, 1e-3, 1e-8", "64, 3, 1, 1e-8", "64, 3, 1e-7, 1e-5"})
    void turnsTheCovarianceIntoTheIdentity(int size, int rank, double noise, double tolerance) {
        var random = new Random(1);
        var values = random.doubles((long) size * rank, -1, 1).toArray();
        double error = ArrayKeeper.during(() -> {
            var factor = Nd4j.createFromArray(values).reshape(size, rank);
            var spread = Nd4j.gemm(factor, factor, false, true);
            var identity = Nd4j.eye(size).castTo(DataType.DOUBLE);
            var z = Whitening.of(spread.dup(), noise);
            var whitened = Nd4j.gemm(z.mmul(spread.add(identity.mul(noise))), z, false, true);
            return whitened.sub(identity).amaxNumber().doubleValue();
        });
        assertEquals(0, error, tolerance);
    }
}
