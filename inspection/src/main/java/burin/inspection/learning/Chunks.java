package burin.inspection.learning;

import burin.domain.Progress;
import java.util.List;
import java.util.function.Consumer;

/** Works through findings so many at a time that their pictures fit the memory. */
final class Chunks {
    private static final int SIZE = 256;

    private Chunks() {}

    static <T> void forEach(List<T> items, Progress.Stage stage, Progress progress, Consumer<List<T>> work) {
        for (int from = 0; from < items.size(); from += SIZE) {
            progress.report(stage, (double) from / items.size());
            work.accept(items.subList(from, Math.min(items.size(), from + SIZE)));
        }
    }
}
