package burin.inference.training;

import java.nio.ByteBuffer;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.concurrency.AffinityManager.Location;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;

/** Copies between Java's arrays and ND4J's in bulk; ND4J's own methods go value by value. */
public final class Floats {
    private Floats() {}

    /** The values are in row-major order. */
    public static INDArray toArray(float[] values, long... shape) {
        var array = Nd4j.createUninitialized(DataType.FLOAT, shape, 'c');
        if (array.length() != values.length) {
            throw new IllegalArgumentException(values.length + " values for an array of " + array.length());
        }
        array.data().asNioFloat().put(values);
        Nd4j.getAffinityManager().tagLocation(array, Location.HOST);
        return array;
    }

    /** The array's values in row-major order. */
    public static float[] of(INDArray array) {
        var values = new float[Math.toIntExact(array.length())];
        var copy = array.dup('c');
        Nd4j.getAffinityManager().ensureLocation(copy, Location.HOST);
        copy.data().asNioFloat().get(values);
        if (!copy.isAttached()) {
            copy.close();
        }
        return values;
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

    /** Overwrites a vector. */
    public static void assign(INDArray vector, float[] values) {
        try (var source = toArray(values, vector.shape())) {
            vector.assign(source);
        }
    }
}
