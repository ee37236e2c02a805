package burin.lab.diagnosis;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Windows counted by true label and then by answer. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Confusion(double[] counts) {
    /** In percent. */
    double accuracy() {
        int labels = (int) Math.sqrt(counts.length);
        return 100
                * IntStream.range(0, labels)
                        .mapToDouble(label -> counts[label * labels + label])
                        .sum()
                / Arrays.stream(counts).sum();
    }

    /** Adds to a matrix over all labels, of which this one's are some. */
    void addTo(double[][] matrix, List<String> all, List<String> own) {
        for (int cell = 0; cell < counts.length; cell++) {
            matrix[all.indexOf(own.get(cell / own.size()))][all.indexOf(own.get(cell % own.size()))] += counts[cell];
        }
    }
}
