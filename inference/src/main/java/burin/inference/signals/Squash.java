package burin.inference.signals;

import java.nio.FloatBuffer;
import java.util.Arrays;

/** Makes a capsule of the channels at each position: their vector keeps its direction and gets a length below 1. */
final class Squash extends PlainStep {
    private static final long serialVersionUID = 1L;

    @Override
    long[] outputShape(long channels, long height, long width) {
        return new long[] {channels, height, width};
    }

    @Override
    void forward(FloatBuffer input, int plane, FloatBuffer output) {
        int length = input.limit() / plane;
        for (int position = 0; position < plane; position++) {
            write(of(read(input, position, plane, length)), output, position, plane);
        }
    }

    @Override
    void backward(FloatBuffer input, int plane, FloatBuffer outputGradient, FloatBuffer inputGradient) {
        int length = input.limit() / plane;
        for (int position = 0; position < plane; position++) {
            write(
                    gradient(read(input, position, plane, length), read(outputGradient, position, plane, length)),
                    inputGradient,
                    position,
                    plane);
        }
    }

    static double[] of(double[] vector) {
        double square = dot(vector, vector);
        var squashed = new double[vector.length];
        add(squashed, Math.sqrt(square) / (1 + square), vector);
        return squashed;
    }

    /** With respect to the vector, given that with respect to its squashed form. */
    static double[] gradient(double[] vector, double[] above) {
        double square = dot(vector, vector);
        double length = Math.sqrt(square);
        var gradient = new double[vector.length];
        add(gradient, length / (1 + square), above);
        add(gradient, dot(vector, above) * (1 - square) / Math.pow(1 + square, 2) / Math.max(length, 1e-12), vector);
        return gradient;
    }

    static double dot(double[] one, double[] other) {
        double sum = 0;
        for (int index = 0; index < one.length; index++) {
            sum += one[index] * other[index];
        }
        return sum;
    }

    static void add(double[] sum, double factor, double[] vector) {
        for (int index = 0; index < sum.length; index++) {
            sum[index] += factor * vector[index];
        }
    }

    static double[] read(FloatBuffer values, int first, int stride, int length) {
        var vector = new double[length];
        Arrays.setAll(vector, index -> values.get(first + index * stride));
        return vector;
    }

    static void write(double[] vector, FloatBuffer values, int first, int stride) {
        for (int index = 0; index < vector.length; index++) {
            values.put(first + index * stride, (float) vector[index]);
        }
    }

    @Override
    public Squash clone() {
        return new Squash();
    }
}
