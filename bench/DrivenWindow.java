import burin.app.Main;
import com.sun.javafx.tk.RenderJob;
import com.sun.javafx.tk.Toolkit;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Window;

/** The real window, started as the launcher starts it, with a keyboard and a stopwatch. */
record DrivenWindow(Scene scene) {
    private static final int PATIENCE_SECONDS = 60;

    /** Returns once the queue's rows are on the screen. The workspace must hold a cylinder. */
    static DrivenWindow start(String workspace) throws Exception {
        new Thread(() -> Main.main(new String[] {"--workspace", workspace})).start();
        for (int tries = 0; tries < 100 * PATIENCE_SECONDS; tries++) {
            Thread.sleep(10);
            try {
                var windows = onWindowThread(() -> List.copyOf(Window.getWindows()));
                if (!windows.isEmpty()) {
                    var window = new DrivenWindow(windows.get(0).getScene());
                    window.millisUntil(() -> {}, () -> window.has("#queue .chip"));
                    return window;
                }
            } catch (IllegalStateException notStartedYet) {
                continue;
            }
        }
        throw new IllegalStateException("The window did not open");
    }

    /** From the action until a frame in which the condition holds has been rendered. */
    double millisUntil(Runnable action, BooleanSupplier condition) throws Exception {
        var rendered = new CompletableFuture<Long>();
        Runnable afterLayout = () -> {
            if (condition.getAsBoolean()) {
                // The frame goes to the render thread at the end of this pulse, and this job follows it there.
                Platform.runLater(() ->
                        Toolkit.getToolkit().addRenderJob(new RenderJob(() -> rendered.complete(System.nanoTime()))));
            }
        };
        Platform.runLater(() -> {
            scene.addPostLayoutPulseListener(afterLayout);
            afterLayout.run();
        });
        long start = System.nanoTime();
        action.run();
        long end = rendered.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
        Platform.runLater(() -> scene.removePostLayoutPulseListener(afterLayout));
        return (end - start) / 1e6;
    }

    double millisToNextFinding(KeyCode key) throws Exception {
        var number = onWindowThread(() -> (Label) scene.lookup("#fact-number"));
        var before = onWindowThread(number::getText);
        return millisUntil(() -> press(key), () -> !number.getText().equals(before));
    }

    /** On the window's thread. */
    boolean showsFinding() {
        return scene.lookup("#fact-number") instanceof Label number
                && !number.getText().isEmpty();
    }

    /** On the window's thread. */
    boolean has(String selector) {
        return scene.lookup(selector) != null;
    }

    void press(KeyCode key) {
        press(key, false);
    }

    void press(KeyCode key, boolean control) {
        for (var type : List.of(KeyEvent.KEY_PRESSED, KeyEvent.KEY_RELEASED)) {
            Platform.runLater(
                    () -> scene.getRoot().fireEvent(new KeyEvent(type, "", "", key, false, control, false, false)));
        }
    }

    /** Ends the program too. */
    void close() {
        Platform.runLater(scene.getWindow()::hide);
    }

    static void await(BooleanSupplier condition) throws InterruptedException {
        while (!onWindowThread(condition::getAsBoolean)) {
            Thread.sleep(50);
        }
    }

    static <T> T onWindowThread(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, Platform::runLater).join();
    }
}
