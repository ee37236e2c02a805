import burin.domain.records.Edition;
import burin.inspection.Workspace;
import burin.inspection.reports.Terms;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.BooleanSupplier;
import javafx.application.Platform;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;

/**
 * Visits each part of the window once, as the first time after a start, and prints a Markdown row for each. A time
 * runs from the key until the frame with the content has been rendered.
 */
public final class WindowBenchmark {
    private static final int PAUSE_MILLIS = 1000;
    private static final int STEPS = 11;

    private final DrivenWindow window;
    private final String size;

    private WindowBenchmark(DrivenWindow window, String size) {
        this.window = window;
        this.size = size;
    }

    /** Takes the workspace, what to call it, and the cylinder to open. */
    public static void main(String[] arguments) {
        try {
            var benchmark = new WindowBenchmark(DrivenWindow.start(arguments[0]), arguments[1]);
            benchmark.print(
                    "From Java's start to the queue",
                    ManagementFactory.getRuntimeMXBean().getUptime());
            benchmark.review(arguments[2]);
            benchmark.otherScreens();
            benchmark.report(Path.of(arguments[0]), arguments[2]);
            benchmark.window.close();
        } catch (Exception e) {
            e.printStackTrace();
            System.exit(1);
        }
    }

    private void review(String cylinder) throws Exception {
        var search =
                DrivenWindow.onWindowThread(() -> (TextField) window.scene().lookup("#search"));
        time("Queue, a search that finds nothing", () -> type(search, "?"), () -> rows("#queue") == 0);
        time("Queue, finding a cylinder", () -> type(search, cylinder), () -> rows("#queue") == 1);
        time("Opening a cylinder", () -> window.press(KeyCode.ENTER), window::showsFinding);
        Thread.sleep(3 * PAUSE_MILLIS);
        var times = new double[STEPS];
        for (int step = 0; step < STEPS; step++) {
            Thread.sleep(PAUSE_MILLIS / 8);
            times[step] = window.millisToNextFinding(KeyCode.N);
        }
        Arrays.sort(times);
        print("Judging and the next finding, median", times[STEPS / 2]);
    }

    private void otherScreens() throws Exception {
        time("Recipes", () -> window.press(KeyCode.DIGIT3, true), () -> rows("#versions") > 0);
        time("Learning, the labels", () -> window.press(KeyCode.DIGIT4, true), () -> window.has(".gallery-card"));
        time("Learning, the models", () -> window.press(KeyCode.F5), () -> rows("#models") > 0);
        time("Quality view of 30 days", () -> window.press(KeyCode.DIGIT5, true), () -> window.has(".figure"));
        time("Lab", () -> window.press(KeyCode.DIGIT6, true), () -> window.has("#lab-queue"));
    }

    /** The window would first wait for the system's file dialog, so this makes the call that follows it. */
    private void report(Path folder, String cylinder) {
        try (var workspace = Workspace.open(folder)) {
            var review = workspace.reviews().newest(cylinder);
            long start = System.nanoTime();
            workspace
                    .reports()
                    .saveCurrent(review.id(), Edition.FULL, new Terms("en"), folder.resolve("report.pdf"), "lead");
            print("PDF report of " + review.tally().findings() + " findings", (System.nanoTime() - start) / 1e6);
        }
    }

    private static void type(TextField field, String text) {
        Platform.runLater(() -> field.setText(text));
    }

    private int rows(String selector) {
        return window.scene().lookup(selector) instanceof TableView<?> table
                ? table.getItems().size()
                : -1;
    }

    private void time(String work, Runnable action, BooleanSupplier done) throws Exception {
        Thread.sleep(PAUSE_MILLIS);
        print(work, window.millisUntil(action, done));
    }

    private void print(String work, double millis) {
        System.out.println("| " + work + " (" + size + ") | " + Math.round(millis) + " ms |");
    }
}
