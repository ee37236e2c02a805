package burin.app.ui;

import java.util.ArrayDeque;
import java.util.List;
import javafx.animation.AnimationTimer;

/** Spreads the building of a large page over frames, so that the window keeps answering. */
public final class Frames {
    private Frames() {}

    /** Runs the steps in order, each in a later frame of its own. */
    public static void inTurn(Runnable... steps) {
        var left = new ArrayDeque<>(List.of(steps));
        new AnimationTimer() {
            /** What the last step added is styled, laid out and drawn before the next begins. */
            private boolean resting;

            @Override
            public void handle(long now) {
                resting = !resting;
                if (left.isEmpty()) {
                    stop();
                } else if (!resting) {
                    left.remove().run();
                }
            }
        }.start();
    }
}
