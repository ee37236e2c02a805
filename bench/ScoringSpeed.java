import burin.domain.Progress;
import burin.domain.learning.FindingFilter;
import burin.inference.DefectClassifier;
import burin.storage.Database;
import burin.storage.LabelStore;
import java.nio.file.Path;
import java.time.Duration;

/** Prints how many of a workspace's crops the bundled model turns into findings in a second, heatmaps included. */
public final class ScoringSpeed {
    private static final int CROPS = 2000;
    private static final Duration ROUND = Duration.ofSeconds(3);

    private ScoringSpeed() {}

    public static void main(String[] arguments) {
        try (var database = Database.open(Path.of(arguments[0], "burin.db"));
                var classifier = DefectClassifier.bundled()) {
            var store = new LabelStore(database);
            var candidates = store.candidates(store.search(FindingFilter.ALL, FindingFilter.Queue.ALL).stream()
                    .limit(CROPS)
                    .toList());
            double rate = 0;
            // The first round lets Java compile.
            for (int round = 0; round < 2; round++) {
                long start = System.nanoTime();
                long scored = 0;
                while (System.nanoTime() - start < ROUND.toNanos()) {
                    scored += classifier.classify(candidates, Progress.SILENT).size();
                }
                rate = scored * 1e9 / (System.nanoTime() - start);
            }
            System.out.println(Math.round(rate));
        }
    }
}
