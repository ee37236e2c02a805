package burin.inspection;

import burin.domain.InputException;
import burin.inference.SelfTest;
import burin.inference.device.Device;
import burin.inference.device.Processor;
import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Tells whether Burin can work on this computer. Each line is reported as soon as it is known. */
public final class Checkup {
    private static final double GIGABYTE = 1e9;

    private final Consumer<Line> listener;
    private boolean sound = true;

    public record Line(String subject, String text, boolean failed) {}

    public Checkup(Consumer<Line> listener) {
        this.listener = listener;
    }

    /** Whether no line has failed. */
    public boolean sound() {
        return sound;
    }

    public void computer(Path workspace) {
        var runtime = Runtime.getRuntime();
        var system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        check("System", () -> system.getName() + " " + system.getVersion() + ", " + system.getArch());
        check("Java", () -> Runtime.version() + " in " + System.getProperty("java.home"));
        var avx2 = !Processor.x86() ? "" : Processor.lacksAvx2() ? ", no AVX2" : ", AVX2";
        check("Processor", () -> runtime.availableProcessors() + " cores" + avx2);
        check(
                "Memory",
                () -> format(
                        "%.1f GB, of which Java's heap may take %.1f",
                        system.getTotalMemorySize() / GIGABYTE, runtime.maxMemory() / GIGABYTE));
        check("Workspace", () -> opened(workspace));
        check("Device", () -> Device.inUse().sentence(Locale.ENGLISH));
        check("OpenCV", () -> SelfTest.loadOpenCv() + " loads");
        check("ND4J", () -> "The " + SelfTest.loadNd4j() + " backend loads");
    }

    private static String opened(Path folder) {
        try (var workspace = Workspace.open(folder)) {
            double free = Files.getFileStore(workspace.folder()).getUsableSpace() / GIGABYTE;
            return format("%s opens with SQLite; its disk has %.1f GB free", workspace.folder(), free);
        } catch (IOException e) {
            throw new InputException("The disk of " + folder + " cannot be examined.", e);
        }
    }

    /** Compares the device's results with those stored from a CPU. */
    public void results() {
        for (var check : SelfTest.compare()) {
            report(new Line(
                    check.name(), format("%.4f %% from the stored result", 100 * check.deviation()), !check.passed()));
        }
    }

    public void speed() {
        check("Scoring", () -> format("%,.0f crops a second", SelfTest.scoringSpeed()));
        check("Training", () -> format("%,.0f crops a second", SelfTest.trainingSpeed()));
    }

    private void check(String subject, Supplier<String> answer) {
        try {
            report(new Line(subject, answer.get(), false));
        } catch (InputException e) {
            report(new Line(subject, Objects.toString(e.getMessage()), true));
        } catch (RuntimeException | LinkageError e) {
            Throwable cause = e;
            while (cause.getCause() != null) {
                cause = cause.getCause();
            }
            report(new Line(subject, cause.toString(), true));
        }
    }

    private void report(Line line) {
        sound &= !line.failed();
        listener.accept(line);
    }

    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
