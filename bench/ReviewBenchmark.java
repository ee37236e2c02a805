import burin.app.ui.shell.Workstation;
import com.sun.javafx.tk.RenderJob;
import com.sun.javafx.tk.Toolkit;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Window;

/**
 * Drives the real window through a review and prints two times. "Next finding" runs from a key press until the frame
 * with the next finding has been rendered, and includes storing the judgement. "Stall" is the longest that a task
 * waited for the window's thread, probed every two milliseconds. Beside each, in brackets, is the CPU time of the
 * window's and the renderer's threads, which other programs disturb less.
 */
public final class ReviewBenchmark {
    private static final int PAUSE_MILLIS = 120;
    private static final int START_MILLIS = 5000;

    private final Scene scene;
    private final AtomicLong longestStall = new AtomicLong();
    private final AtomicLong mostWork = new AtomicLong();
    private final long[] drawingThreads = Thread.getAllStackTraces().keySet().stream()
            .filter(thread -> thread.getName().matches("JavaFX Application Thread|QuantumRenderer.*"))
            .mapToLong(Thread::getId)
            .toArray();
    private final List<Double> cpuTimes = new ArrayList<>();

    private ReviewBenchmark(Scene scene) {
        this.scene = scene;
    }

    public static void main(String[] arguments) throws Exception {
        new Thread(() -> Workstation.show(Path.of(arguments[0]))).start();
        Thread.sleep(START_MILLIS);
        await(() -> !Window.getWindows().isEmpty()
                && Window.getWindows().get(0).getScene().lookup("#queue .chip") != null);
        Thread.sleep(2000);
        var window = onWindowThread(() -> Window.getWindows().get(0));
        System.out.printf("Window %.0f x %.0f%n%n", window.getWidth(), window.getHeight());
        System.out.println(
                "| Work | Keys | Next finding: median | 95th percentile | Longest stall |\n|---|---|---|---|---|");
        new ReviewBenchmark(window.getScene()).run();
        Platform.runLater(window::hide);
    }

    private void run() throws Exception {
        startProbe();
        press(KeyCode.ENTER);
        await(() -> scene.lookup("#fact-number") instanceof Label number
                && !number.getText().isEmpty()
                && scene.lookup(".image-status") != null);
        Thread.sleep(1500);
        report("Opening the cylinder", List.of());
        var times = new ArrayList<Double>();
        while (times.size() < 500 && onWindowThread(this::scansOpening)) {
            times.add(nextFinding(KeyCode.N));
        }
        report("Judging while the scans open", times);
        await(() -> !scansOpening());
        report("Judging", repeat(KeyCode.N, 300));
        report("Stepping without judging", repeat(KeyCode.DOWN, 100));
        press(KeyCode.L);
        report("Judging, with the map zoomed in and following", repeat(KeyCode.O, 100));
        pressSlowly(KeyCode.F, 1, 500);
        pressSlowly(KeyCode.MINUS, 14, 250);
        pressSlowly(KeyCode.PLUS, 20, 250);
        pressSlowly(KeyCode.HOME, 1, 500);
        pressSlowly(KeyCode.F, 1, 500);
        report("Zooming the enlarged map out and in", List.of());
        for (var page : List.of(
                KeyCode.F3,
                KeyCode.F4,
                KeyCode.F5,
                KeyCode.F6,
                KeyCode.F2,
                KeyCode.F1,
                KeyCode.ESCAPE,
                KeyCode.S,
                KeyCode.ESCAPE)) {
            pressSlowly(page, 1, 1000);
        }
        report("Opening each other page and sheet", List.of());
        System.out.println("\n" + onWindowThread(() -> ((Label) scene.lookup("#counts")).getText()));
    }

    private boolean scansOpening() {
        return scene.lookup(".image-status").isVisible();
    }

    private List<Double> repeat(KeyCode key, int count) throws Exception {
        var times = new ArrayList<Double>();
        for (int i = 0; i < count; i++) {
            times.add(nextFinding(key));
        }
        return times;
    }

    private double nextFinding(KeyCode key) throws Exception {
        Thread.sleep(PAUSE_MILLIS);
        var number = onWindowThread(() -> (Label) scene.lookup("#fact-number"));
        var before = onWindowThread(number::getText);
        var rendered = new CompletableFuture<Long>();
        Runnable afterLayout = () -> {
            if (!number.getText().equals(before)) {
                // The frame goes to the render thread at the end of this pulse, and this job follows it there.
                Platform.runLater(() ->
                        Toolkit.getToolkit().addRenderJob(new RenderJob(() -> rendered.complete(System.nanoTime()))));
            }
        };
        Platform.runLater(() -> scene.addPostLayoutPulseListener(afterLayout));
        long busy = drawingCpuNanos();
        long start = System.nanoTime();
        press(key);
        long end = rendered.get(60, TimeUnit.SECONDS);
        Platform.runLater(() -> scene.removePostLayoutPulseListener(afterLayout));
        cpuTimes.add((drawingCpuNanos() - busy) / 1e6);
        return (end - start) / 1e6;
    }

    private void pressSlowly(KeyCode key, int count, int pauseMillis) throws InterruptedException {
        for (int i = 0; i < count; i++) {
            press(key);
            Thread.sleep(pauseMillis);
        }
    }

    private void press(KeyCode key) {
        for (var type : List.of(KeyEvent.KEY_PRESSED, KeyEvent.KEY_RELEASED)) {
            Platform.runLater(
                    () -> scene.getRoot().fireEvent(new KeyEvent(type, "", "", key, false, false, false, false)));
        }
    }

    private long drawingCpuNanos() {
        return Arrays.stream(drawingThreads)
                .map(ManagementFactory.getThreadMXBean()::getThreadCpuTime)
                .sum();
    }

    private void startProbe() {
        var probe = new Thread(() -> {
            while (true) {
                long busy = drawingCpuNanos();
                long posted = System.nanoTime();
                longestStall.accumulateAndGet(onWindowThread(System::nanoTime) - posted, Math::max);
                mostWork.accumulateAndGet(drawingCpuNanos() - busy, Math::max);
                LockSupport.parkNanos(2_000_000);
            }
        });
        probe.setDaemon(true);
        probe.start();
    }

    private void report(String work, List<Double> times) {
        var sorted = times.stream().sorted().toList();
        var next = sorted.isEmpty()
                ? "| | |"
                : String.format(
                        Locale.ROOT,
                        "| %d | %.0f ms | %.0f ms (%.0f)",
                        sorted.size(),
                        quantile(sorted, 0.5),
                        quantile(sorted, 0.95),
                        quantile(cpuTimes.stream().sorted().toList(), 0.95));
        cpuTimes.clear();
        System.out.printf(
                Locale.ROOT,
                "| %s %s | %.0f ms (%.0f) |%n",
                work,
                next,
                longestStall.getAndSet(0) / 1e6,
                mostWork.getAndSet(0) / 1e6);
    }

    private static double quantile(List<Double> sorted, double share) {
        return sorted.get((int) Math.ceil(share * sorted.size()) - 1);
    }

    private static void await(BooleanSupplier condition) throws InterruptedException {
        while (!onWindowThread(condition::getAsBoolean)) {
            Thread.sleep(50);
        }
    }

    private static <T> T onWindowThread(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, Platform::runLater).join();
    }
}
