package burin.app.ui.review;

import burin.app.ui.Jobs;
import burin.domain.Finding;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/** The crops of the last few findings and the next, so that a judgement and the next finding share one frame. */
final class StoredPictures {
    private static final int CAPACITY = 8;

    private final Jobs jobs;
    private final IntFunction<Finding> read;
    private final Map<Integer, Finding> cache = new LinkedHashMap<>(CAPACITY, 1, true);

    StoredPictures(Jobs jobs, IntFunction<Finding> read) {
        this.jobs = jobs;
        this.read = read;
    }

    /** Delivers at once if the pictures are at hand. */
    void get(int number, Consumer<Finding> loaded) {
        var cached = cache.get(number);
        if (cached != null) {
            loaded.accept(cached);
            return;
        }
        jobs.submit(Jobs.Lane.READ, () -> read.apply(number), pictures -> {
            cache.put(number, pictures);
            if (cache.size() > CAPACITY) {
                cache.remove(cache.keySet().iterator().next());
            }
            loaded.accept(pictures);
        });
    }

    void fetch(int number) {
        get(number, pictures -> {});
    }
}
