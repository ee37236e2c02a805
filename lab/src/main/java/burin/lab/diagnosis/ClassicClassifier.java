package burin.lab.diagnosis;

import burin.domain.Progress;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Nearest neighbours, a support-vector machine or a linear discriminant. Each is a table whose rows hold a vector like
 * an input, followed by a coefficient for each label; a label's score adds up its coefficients, each times the row's
 * response to the input.
 */
final class ClassicClassifier implements Classifier {
    private static final int NEIGHBOURS = 5;

    private final Method method;
    private final Inputs inputs;
    private final int labels;
    private final float[] table;
    private final List<float[]> rows;

    ClassicClassifier(Method method, Inputs inputs, int labels, float[] table) {
        int width = inputs.length() + labels;
        if (table.length == 0 || table.length % width != 0) {
            throw new IllegalArgumentException(table.length + " values in rows of " + width);
        }
        this.method = method;
        this.inputs = inputs;
        this.labels = labels;
        this.table = table;
        rows = IntStream.range(0, table.length / width)
                .mapToObj(row -> Arrays.copyOfRange(table, row * width, (row + 1) * width))
                .toList();
    }

    static ClassicClassifier fit(Method method, Inputs inputs, int labels, List<Window> windows, Progress progress) {
        var examples = windows.stream().map(inputs::of).toList();
        var truth = windows.stream().mapToInt(Window::label).toArray();
        var vectors = examples;
        var coefficients = new float[examples.size()][labels];
        if (method == Method.LDA) {
            var discriminant = new Discriminant(examples, truth, labels);
            vectors = discriminant.directions();
            coefficients = discriminant.offsets();
        } else if (method == Method.SVM) {
            coefficients = SupportVectors.coefficients(examples, truth, labels, progress);
        } else {
            for (int example = 0; example < truth.length; example++) {
                coefficients[example][truth[example]] = 1;
            }
        }
        var table = FloatBuffer.allocate(vectors.size() * (inputs.length() + labels));
        for (int row = 0; row < vectors.size(); row++) {
            if (method == Method.LDA || !Arrays.equals(coefficients[row], new float[labels])) {
                table.put(vectors.get(row)).put(coefficients[row]);
            }
        }
        return new ClassicClassifier(method, inputs, labels, Arrays.copyOf(table.array(), table.position()));
    }

    @Override
    public List<float[]> probabilities(List<Window> windows) {
        return windows.parallelStream().map(inputs::of).map(this::probabilities).toList();
    }

    /** A machine's margins and a vote's shares rank the labels well, but are not calibrated. */
    private float[] probabilities(float[] input) {
        var scores = new double[labels];
        if (method == Method.LDA) {
            Arrays.setAll(
                    scores, label -> Discriminant.dot(input, rows.get(label)) + rows.get(label)[input.length + label]);
        } else {
            var distances = rows.stream()
                    .mapToDouble(row -> SupportVectors.squaredDistance(input, row))
                    .toArray();
            double reach =
                    Arrays.stream(distances).sorted().limit(NEIGHBOURS).max().orElseThrow();
            for (int row = 0; row < distances.length; row++) {
                double response = method == Method.SVM
                        ? 2 * SupportVectors.kernel(distances[row], input.length)
                        : distances[row] <= reach ? 1 : 0;
                for (int label = 0; label < labels; label++) {
                    scores[label] += response * rows.get(row)[input.length + label];
                }
            }
        }
        double best = Arrays.stream(scores).max().orElseThrow();
        var odds = method == Method.KNN
                ? scores
                : Arrays.stream(scores).map(score -> Math.exp(score - best)).toArray();
        double total = Arrays.stream(odds).sum();
        var shares = new float[labels];
        for (int label = 0; label < labels; label++) {
            shares[label] = (float) (odds[label] / total);
        }
        return shares;
    }

    @Override
    public List<float[]> features(List<Window> windows) {
        return windows.stream().map(inputs::of).toList();
    }

    @Override
    public float[] weights() {
        return table;
    }
}
