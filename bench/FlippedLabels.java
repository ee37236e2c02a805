import burin.domain.Decision;
import burin.domain.Progress;
import burin.domain.learning.FindingFilter;
import burin.domain.learning.ListedFinding;
import burin.inspection.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** Flips a twentieth of a workspace's labels for good, and says where the queue of suspects puts them. */
public final class FlippedLabels {
    private FlippedLabels() {}

    public static void main(String[] arguments) {
        try (var workspace = Workspace.open(Path.of(arguments[0]))) {
            var learning = workspace.learning();
            var labels = learning.labels();
            var judged = new ArrayList<>(labels.describe(labels.search(FindingFilter.ALL, FindingFilter.Queue.ALL)));
            judged.removeIf(listed -> !listed.defect() && listed.finding().decision() != Decision.OK);
            var types = judged.stream()
                    .filter(ListedFinding::defect)
                    .map(ListedFinding::label)
                    .toList();
            var random = new Random(1);
            Collections.shuffle(judged, random);
            var flipped = judged.subList(0, judged.size() / 20);
            for (var listed : flipped) {
                var type = listed.defect() ? null : types.get(random.nextInt(types.size()));
                labels.relabel(List.of(listed.key()), listed.defect() ? Decision.OK : Decision.NOT_OK, type, "flip");
            }

            var set = learning.dataSets().freeze("flip", Progress.SILENT);
            var run = workspace.runs().create(learning.training().planCheck(set, 0));
            run.perform(Progress.SILENT, progress -> learning.training().check(run, progress));

            var queue = labels.search(FindingFilter.ALL, FindingFilter.Queue.SUSPECT);
            var firstTenth = new HashSet<>(queue.subList(0, queue.size() / 10));
            long found = flipped.stream()
                    .filter(listed -> firstTenth.contains(listed.key()))
                    .count();
            System.out.printf(
                    Locale.ROOT,
                    "%d of %d flipped labels (%.1f %%) are in the first tenth of a queue of %d; the check took %.0f s%n",
                    found,
                    flipped.size(),
                    100.0 * found / flipped.size(),
                    queue.size(),
                    run.status().seconds());
        }
    }
}
