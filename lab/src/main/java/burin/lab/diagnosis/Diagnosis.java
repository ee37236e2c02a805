package burin.lab.diagnosis;

import burin.domain.InputException;
import burin.domain.Progress;
import burin.domain.plots.Axis;
import burin.domain.plots.Plot;
import burin.domain.plots.Series;
import burin.domain.plots.Table;
import burin.lab.Report;
import burin.lab.recordings.Signal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * What a saved model says about a recording.
 *
 * @param label the one with the highest mean probability
 * @param notes what limits the answer
 */
public record Diagnosis(String label, double probability, List<String> notes, Report report) {
    /**
     * Scores windows that overlap by half.
     *
     * @param file where the signal came from, for messages
     * @param channels by name or number; if empty, those that the model was trained on
     * @throws InputException if the model is unusable, or the recording does not suit it
     */
    public static Diagnosis of(Path modelFile, Signal recorded, Path file, List<String> channels, Progress progress) {
        var model = SignalModel.load(modelFile);
        var card = model.card();
        if (!channels.isEmpty() && channels.size() != card.channels().size()) {
            throw new InputException(modelFile + " takes " + card.channels().size() + " channels. Name as many.");
        }
        if (recorded.rateHz() < 0.99 * card.rateHz()) {
            throw new InputException(file + " was sampled at " + Math.round(recorded.rateHz())
                    + " Hz and lacks frequencies that the model needs. Record at " + Math.round(card.rateHz())
                    + " Hz or more, or train at the lower rate.");
        }
        var signal = recorded.usable(channels.isEmpty() ? card.channels() : channels, file)
                .resampled(card.rateHz());
        if (signal.length() < card.window()) {
            throw new InputException(file + " is too short, with " + signal.length() + " samples where " + card.window()
                    + " are needed. Record for longer.");
        }
        var windows = IntStream.iterate(
                        0, from -> from + card.window() <= signal.length(), from -> from + card.window() / 2)
                .mapToObj(from -> new Window(signal, from, 0, 0))
                .toList();
        var notes = new ArrayList<String>();
        if (card.simulated()) {
            notes.add("This model has seen simulated recordings only.");
        }
        notes.add(
                "The model can only choose among its labels, also for a sound bearing or a fault that it has never seen.");
        try (var classifier = model.open(modelFile)) {
            var times = windows.stream()
                    .mapToDouble(window -> (window.from() + card.window() / 2.0) / card.rateHz())
                    .toArray();
            return of(
                    card.labels(),
                    times,
                    Score.answers(classifier, windows, progress),
                    notes,
                    card.simulated() ? " (model of simulated data)" : "");
        }
    }

    private static Diagnosis of(
            List<String> labels, double[] times, List<float[]> answers, List<String> notes, String origin) {
        var lines = new ArrayList<Series>();
        var rows = new ArrayList<List<Object>>();
        var means = new LinkedHashMap<String, Double>();
        for (var label : labels) {
            int place = lines.size();
            var percents = answers.stream()
                    .mapToDouble(answer -> 100.0 * answer[place])
                    .toArray();
            double mean = Arrays.stream(percents).average().orElseThrow();
            lines.add(Series.line(label, times, percents));
            means.put(label, mean);
            rows.add(List.of(
                    label,
                    mean,
                    answers.stream()
                            .filter(answer -> Classifier.likeliest(answer) == place)
                            .count()));
        }
        rows.sort(Comparator.comparingDouble(row -> -(Double) row.get(1)));
        var best = Collections.max(means.entrySet(), Map.Entry.comparingByValue());
        var report = new Report(
                Map.of("probability", means),
                List.of(Table.of("Diagnosis" + origin, List.of("label", "mean probability, %", "windows won"), rows)
                        .noting(String.join(" ", notes))),
                List.of(Plot.of(
                        "Probabilities over time" + origin,
                        Axis.linear("time, s"),
                        Axis.linear("probability, %").between(0, 100),
                        lines)));
        return new Diagnosis(best.getKey(), best.getValue() / 100, notes, report);
    }
}
