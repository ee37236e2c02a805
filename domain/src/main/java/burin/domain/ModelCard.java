package burin.domain;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * What a model is and how it came about; saved with its weights.
 *
 * @param id the start of the hash of everything else on the card and the weights
 * @param network such as {@code lean} or {@code paper}
 * @param labels the network's classes in the order of its outputs; the first is {@link #OK}
 * @param preprocessing names the way in which crops become the network's input
 * @param temperature divides the network's outputs so that they give calibrated probabilities
 * @param threshold the probability from which the metrics count a candidate as called a defect
 */
public record ModelCard(
        String id,
        String network,
        List<String> labels,
        String preprocessing,
        double temperature,
        double threshold,
        Training training,
        Metrics validation,
        Metrics test) {
    /** The label of a candidate that is no defect. */
    public static final String OK = "ok";

    public ModelCard {
        Stream.of(id, network, preprocessing, training, validation, test).forEach(Objects::requireNonNull);
        labels = List.copyOf(labels);
        if (labels.size() < 2 || !labels.get(0).equals(OK)) {
            throw new IllegalArgumentException("Labels must be ok and at least one type: " + labels);
        }
        if (!(temperature > 0 && Double.isFinite(temperature) && threshold > 0 && threshold < 1)) {
            throw new IllegalArgumentException("Temperature " + temperature + ", threshold " + threshold);
        }
    }

    /** Whether the model has seen no real cylinder. */
    public boolean simulated() {
        return training.simulated();
    }

    /**
     * What a model learned from.
     *
     * @param data one sentence for people
     * @param dataHash the SHA-256 of all examples as the network saw them, with their labels and groups
     * @param examples those in the training part
     * @param optimizer with its settings
     * @param start the id of the model that it went on from; empty if it started from scratch
     * @param seen the marks of every design and cylinder that it or that model was trained or calibrated on
     */
    public record Training(
            String data,
            boolean simulated,
            String dataHash,
            int examples,
            int epochs,
            long seed,
            String optimizer,
            String start,
            List<String> seen) {
        public Training {
            Objects.requireNonNull(data);
            Objects.requireNonNull(dataHash);
            // A card may leave these out.
            optimizer = Objects.requireNonNullElse(optimizer, "adam");
            start = Objects.requireNonNullElse(start, "");
            seen = List.copyOf(Objects.requireNonNullElse(seen, List.of()));
        }
    }

    /**
     * How a model did on examples that it was not trained on.
     *
     * @param typesRight the real defects whose type it named correctly
     */
    public record Metrics(int examples, int defects, int missedDefects, int falseAlarms, int typesRight) {
        /** The share of examples rightly called a defect or not; NaN without examples. */
        public double accuracy() {
            return 1 - (double) (missedDefects + falseAlarms) / examples;
        }

        /** NaN without defects. */
        public double typeAccuracy() {
            return (double) typesRight / defects;
        }
    }
}
