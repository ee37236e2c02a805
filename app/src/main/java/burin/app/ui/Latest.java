package burin.app.ui;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Requests of which only the newest counts. An older one is skipped if it still waits, and never delivers. */
public final class Latest {
    private final Station station;
    private final Jobs.Lane lane;
    private final AtomicInteger newest = new AtomicInteger();

    public Latest(Station station, Jobs.Lane lane) {
        this.station = station;
        this.lane = lane;
    }

    public <T> void submit(Supplier<T> work, Consumer<T> done) {
        submit(work, done, station.notices()::problem);
    }

    public <T> void submit(Supplier<T> work, Consumer<T> done, Consumer<String> failed) {
        int mine = newest.incrementAndGet();
        station.jobs()
                .submit(
                        lane,
                        () -> mine == newest.get() ? Optional.of(work.get()) : Optional.<T>empty(),
                        result -> result.filter(unused -> mine == newest.get()).ifPresent(done),
                        problem -> {
                            if (mine == newest.get()) {
                                failed.accept(problem);
                            }
                        });
    }

    /** Drops whatever is under way. */
    public void forget() {
        newest.incrementAndGet();
    }
}
