package burin.lab.battery;

import burin.domain.InputException;
import burin.domain.WholeFile;
import burin.domain.ZipEntries;
import burin.inference.feedforward.Design;
import burin.inference.feedforward.FeedForward;
import com.google.gson.Gson;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/**
 * A trained estimator. Its file is a zip of this record as JSON, and holds nothing that could run.
 *
 * @param hidden the network's layers, as a {@link Design} names them
 * @param simulated whether it has seen a simulated cell only
 */
record ChargeModel(int format, Features features, String hidden, boolean simulated, List<Float> weights) {
    static final int FORMAT = 1;
    /** The network answers the distance from this state of charge. */
    static final double MIDDLE = 0.5;

    private static final String ENTRY = "battery-model.json";
    private static final int MOST_BYTES = 32 << 20;
    /** The filter forgets within this time, so that an offset in the current cannot add up for ever. */
    private static final double MEMORY_SECONDS = 7200;
    /** Answers count less until the fading means have filled. */
    private static final double SETTLING_SECONDS = 300;

    ChargeModel {
        weights = List.copyOf(weights);
        if (format != FORMAT
                || design(features, hidden).parameters() != weights.size()
                || !weights.stream().allMatch(Float::isFinite)) {
            throw new IllegalArgumentException("Not a usable model");
        }
    }

    static Design design(Features features, String hidden) {
        return new Design(List.of(features.inputs()), hidden, true, 0, 1);
    }

    /** The network's own answer for each second, from 0 to 1. */
    double[] answers(Readings readings) {
        var columns = features.columns(readings);
        var values = new float[weights.size()];
        IntStream.range(0, values.length).forEach(index -> values[index] = weights.get(index));
        try (var network = new FeedForward(design(features, hidden), 1, 1)) {
            network.replicas().setWeights(values);
            return network
                    .outputs(
                            (second, inputs, offset) -> features.write(columns, second, inputs, offset),
                            readings.seconds())
                    .stream()
                    .mapToDouble(answer -> answer[0] + MIDDLE)
                    .toArray();
        }
    }

    /**
     * Carries each earlier answer forward by the current that has flowed since, and averages them. No starting charge is
     * known: the level comes from the answers alone.
     */
    double[] filtered(Readings readings, double[] answers) {
        if (!features.past()) {
            return answers;
        }
        var counted = Arrays.stream(readings.counted())
                .map(charge -> charge / features.ampereSeconds())
                .toArray();
        var trust = IntStream.rangeClosed(1, answers.length)
                .mapToDouble(second -> -Math.expm1(-second / SETTLING_SECONDS))
                .toArray();
        var levels = IntStream.range(0, answers.length)
                .mapToDouble(second -> trust[second] * (answers[second] - counted[second]))
                .toArray();
        var sums = Readings.faded(levels, MEMORY_SECONDS);
        var totals = Readings.faded(trust, MEMORY_SECONDS);
        return IntStream.range(0, answers.length)
                .mapToDouble(second -> counted[second] + sums[second] / totals[second])
                .toArray();
    }

    String json() {
        return new Gson().toJson(this);
    }

    void save(Path file) {
        WholeFile.write(file, draft -> {
            try (var zip = new ZipOutputStream(Files.newOutputStream(draft))) {
                zip.putNextEntry(new ZipEntry(ENTRY));
                zip.write(json().getBytes(StandardCharsets.UTF_8));
            }
        });
    }

    static ChargeModel load(Path file) {
        try (var zip = new ZipInputStream(Files.newInputStream(file))) {
            var json = new String(ZipEntries.next(zip, ENTRY, MOST_BYTES), StandardCharsets.UTF_8);
            return Objects.requireNonNull(new Gson().fromJson(json, ChargeModel.class));
        } catch (IOException | RuntimeException e) {
            throw new InputException(
                    file
                            + " is missing, damaged or not a model of the battery study. Choose one from such a run's folder \"models\".",
                    e);
        }
    }
}
