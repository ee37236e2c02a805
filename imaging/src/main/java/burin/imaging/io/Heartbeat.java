package burin.imaging.io;

import burin.domain.Progress;

/** Lets work that has no share of its own repeat the last report, so that it too can be paused and cancelled. */
public final class Heartbeat implements Progress {
    private final Progress progress;
    private Stage stage;
    private double fraction;

    public Heartbeat(Progress progress, Stage stage) {
        this.progress = progress;
        this.stage = stage;
    }

    @Override
    public synchronized void report(Stage stage, double fraction) {
        this.stage = stage;
        this.fraction = fraction;
        beat();
    }

    public synchronized void beat() {
        progress.report(stage, fraction);
    }
}
