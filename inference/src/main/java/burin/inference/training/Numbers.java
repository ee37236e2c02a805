package burin.inference.training;

import java.nio.ByteBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.concurrency.AffinityManager.Location;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;

/**
 * A flat vector's own memory, read and written value by value. A filter's step is then two plain loops, where ND4J's
 * operations would need eight passes and a second vector.
 */
interface Numbers {
    double get(int index);

    void set(int index, double value);

    /** The vector must start where its buffer does. */
    static Numbers of(INDArray vector) {
        Nd4j.getAffinityManager().ensureLocation(vector, Location.HOST);
        Nd4j.getAffinityManager().tagLocation(vector, Location.HOST);
        return vector.dataType() == DataType.DOUBLE
                ? new Wide(vector.data().asNioDouble())
                : new Narrow(vector.data().asNioFloat());
    }

    /** The bits of the values, so that a checkpoint of floats loses nothing. */
    static float[] packed(double... values) {
        var bytes = ByteBuffer.allocate(values.length * Double.BYTES);
        bytes.asDoubleBuffer().put(values);
        var halves = new float[2 * values.length];
        bytes.asFloatBuffer().get(halves);
        return halves;
    }

    static void unpack(float[] halves, double[] values) {
        var bytes = ByteBuffer.allocate(values.length * Double.BYTES);
        bytes.asFloatBuffer().put(halves);
        bytes.asDoubleBuffer().get(values);
    }

    /** Single precision, which the networks have. */
    record Narrow(FloatBuffer buffer) implements Numbers {
        @Override
        public double get(int index) {
            return buffer.get(index);
        }

        @Override
        public void set(int index, double value) {
            buffer.put(index, (float) value);
        }
    }

    /** Double precision. */
    record Wide(DoubleBuffer buffer) implements Numbers {
        @Override
        public double get(int index) {
            return buffer.get(index);
        }

        @Override
        public void set(int index, double value) {
            buffer.put(index, value);
        }
    }
}
