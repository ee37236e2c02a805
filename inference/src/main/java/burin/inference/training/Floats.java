package burin.inference.training;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.concurrency.AffinityManager.Location;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;

/**
 * Copies between Java's arrays and ND4J's in bulk; ND4J's own methods go value by value. On a card these are the
 * transfers, so a step calls only {@link #toArray}.
 */
public final class Floats {
    private Floats() {}

    /** The values are in row-major order. */
    public static INDArray toArray(float[] values, long... shape) {
        var array = Nd4j.createUninitialized(DataType.FLOAT, shape, 'c');
        if (array.length() != values.length) {
            throw new IllegalArgumentException(values.length + " values for an array of " + array.length());
        }
        // Not asNioFloat, which first fetches the array from the card.
        array.data().pointer().asByteBuffer().asFloatBuffer().put(values);
        Nd4j.getAffinityManager().tagLocation(array, Location.HOST);
        return array;
    }

    /** The array's values in row-major order. */
    public static float[] of(INDArray array) {
        var values = new float[Math.toIntExact(array.length())];
        var copy = array.dup('c');
        copy.data().asNioFloat().get(values);
        if (!copy.isAttached()) {
            copy.close();
        }
        return values;
    }

    /** The values of each example. */
    public static float[][] rows(INDArray array) {
        var values = of(array);
        var rows = new float[(int) array.size(0)][];
        int width = values.length / rows.length;
        Arrays.setAll(rows, row -> Arrays.copyOfRange(values, row * width, (row + 1) * width));
        return rows;
    }

    /** Rows of one length, one after the other. */
    public static float[] joined(List<float[]> rows) {
        var all = FloatBuffer.allocate(rows.size() * rows.get(0).length);
        rows.forEach(all::put);
        return all.array();
    }

    /** The bits of the values, so that a checkpoint of floats loses nothing. */
    static float[] packed(double... values) {
        var bytes = ByteBuffer.allocate(values.length * Double.BYTES);
        bytes.asDoubleBuffer().put(values);
        var halves = new float[2 * values.length];
        bytes.asFloatBuffer().get(halves);
        return halves;
    }

    /** Of a row-major array of doubles that is no view. */
    static float[] packed(INDArray doubles) {
        var values = new double[Math.toIntExact(doubles.length())];
        doubles.data().asNioDouble().get(values);
        return packed(values);
    }

    static void unpack(float[] halves, INDArray doubles) {
        doubles.data().asNioDouble().put(unpacked(halves));
        Nd4j.getAffinityManager().tagLocation(doubles, Location.HOST);
    }

    static double[] unpacked(float[] halves) {
        var values = new double[halves.length / 2];
        var bytes = ByteBuffer.allocate(halves.length * Float.BYTES);
        bytes.asFloatBuffer().put(halves);
        bytes.asDoubleBuffer().get(values);
        return values;
    }

    /** Overwrites an array, in row-major order. */
    public static void assign(INDArray array, float[] values) {
        try (var source = toArray(values, array.shape())) {
            array.assign(source);
        }
    }
}
