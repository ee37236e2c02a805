import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;

/**
 * Drives the real window through a review and prints two times. "Next finding" runs from a key press until the frame
 * with the next finding has been rendered, and includes storing the judgement. "Stall" is the longest that a task
 * waited for the window's thread, probed every two milliseconds. Beside each, in brackets, is the CPU time of the
 * window's and the renderer's threads, which other programs disturb less.
 */
public final class ReviewBenchmark {
    private static final int PAUSE_MILLIS = 120;

    private final DrivenWindow window;
    private final AtomicLong longestStall = new AtomicLong();
    private final AtomicLong mostWork = new AtomicLong();
    private final long[] drawingThreads = Thread.getAllStackTraces().keySet().stream()
            .filter(thread -> thread.getName().matches("JavaFX Application Thread|QuantumRenderer.*"))
            .mapToLong(Thread::getId)
            .toArray();
    private final List<Double> cpuTimes = new ArrayList<>();

    private ReviewBenchmark(DrivenWindow window) {
        this.window = window;
    }

    public static void main(String[] arguments) throws Exception {
        var window = DrivenWindow.start(arguments[0]);
        Thread.sleep(2000);
        var stage = window.scene().getWindow();
        System.out.printf("Window %.0f x %.0f%n%n", stage.getWidth(), stage.getHeight());
        System.out.println(
                "| Work | Keys | Next finding: median | 95th percentile | Longest stall |\n|---|---|---|---|---|");
        new ReviewBenchmark(window).run();
        window.close();
    }

    private void run() throws Exception {
        startProbe();
        window.press(KeyCode.ENTER);
        DrivenWindow.await(() -> window.showsFinding() && window.has(".image-status"));
        Thread.sleep(1500);
        report("Opening the cylinder", List.of());
        var times = new ArrayList<Double>();
        while (times.size() < 500 && DrivenWindow.onWindowThread(this::scansOpening)) {
            times.add(nextFinding(KeyCode.N));
        }
        report("Judging while the scans open", times);
        DrivenWindow.await(() -> !scansOpening());
        report("Judging", repeat(KeyCode.N, 300));
        report("Stepping without judging", repeat(KeyCode.DOWN, 100));
        window.press(KeyCode.L);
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
        System.out.println(
                "\n" + DrivenWindow.onWindowThread(() -> ((Label) window.scene().lookup("#counts")).getText()));
    }

    private boolean scansOpening() {
        return window.scene().lookup(".image-status").isVisible();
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
        long busy = drawingCpuNanos();
        double millis = window.millisToNextFinding(key);
        cpuTimes.add((drawingCpuNanos() - busy) / 1e6);
        return millis;
    }

    private void pressSlowly(KeyCode key, int count, int pauseMillis) throws InterruptedException {
        for (int i = 0; i < count; i++) {
            window.press(key);
            Thread.sleep(pauseMillis);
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
                longestStall.accumulateAndGet(DrivenWindow.onWindowThread(System::nanoTime) - posted, Math::max);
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
}
