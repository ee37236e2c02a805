package burin.lab.recordings;

import burin.domain.InputException;
import burin.domain.Progress;
import burin.domain.plots.Table;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * What reading a listed file finds.
 *
 * @param problem why it cannot be used; empty if it can, and then the other values hold
 */
public record Survey(Listing listing, String variable, int channels, double rateHz, int samples, String problem) {
    public static List<Survey> of(Path folder, List<Listing> listings, Progress progress) {
        var surveys = new ArrayList<Survey>();
        for (var listing : listings) {
            progress.report(Progress.Stage.READING, (double) surveys.size() / listings.size());
            surveys.add(of(folder, listing));
        }
        return surveys;
    }

    /** Whether a study takes it, provided that it is long enough. */
    public boolean usable() {
        return problem.isEmpty() && !listing.label().isEmpty();
    }

    private static Survey of(Path folder, Listing listing) {
        try {
            var signal = listing.read(folder);
            signal.usable(List.of("1"), listing.path(folder));
            return new Survey(
                    listing, signal.variable(), signal.channels().size(), signal.rateHz(), signal.length(), "");
        } catch (InputException e) {
            return new Survey(listing, "", 0, Double.NaN, 0, String.valueOf(e.getMessage()));
        }
    }

    public static Table table(List<Survey> surveys) {
        return Table.of(
                "Recordings",
                List.of(
                        "file",
                        "label",
                        "condition",
                        "specimen",
                        "variable",
                        "channels",
                        "rate, Hz",
                        "samples",
                        "length, s"),
                surveys.stream()
                        .filter(survey -> survey.problem.isEmpty())
                        .map(Survey::row)
                        .toList());
    }

    private List<Object> row() {
        return List.of(
                listing.file(),
                listing.label(),
                listing.condition(),
                listing.specimen(),
                variable,
                channels,
                Math.round(rateHz),
                samples,
                samples / rateHz);
    }
}
