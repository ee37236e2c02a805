package burin.inference;

import static java.nio.charset.StandardCharsets.UTF_8;

import burin.domain.Progress;
import burin.inference.training.Replicas;
import com.google.gson.Gson;
import com.google.gson.reflect.TypeToken;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import org.bytedeco.opencv.global.opencv_core;
import org.nd4j.linalg.factory.Nd4j;

/** Shows whether the device in use computes what a CPU did, and how fast. */
public final class SelfTest {
    /** Rounding moves a few values across a ReLU's or a maximum's edge, and their gradients with them. */
    private static final double TOLERANCE = 0.01;

    private static final int SUMS = 16;
    private static final int CROPS = 256;
    private static final Duration ROUND = Duration.ofSeconds(1);

    private SelfTest() {}

    /** The deviation is a share of the stored result's size. */
    public record Check(String name, double deviation) {
        public boolean passed() {
            return deviation <= TOLERANCE;
        }
    }

    public static List<Check> compare() {
        return compare(Probes.run());
    }

    static List<Check> compare(Map<String, float[]> results) {
        var checks = new ArrayList<Check>();
        stored().forEach((name, expected) -> {
            var found = digest(Objects.requireNonNull(results.get(name)));
            double difference = 0;
            double size = 0;
            for (int index = 0; index < SUMS; index++) {
                difference = Math.hypot(difference, found[index] - expected[index]);
                size = Math.hypot(size, expected[index]);
            }
            checks.add(new Check(name, difference / size));
        });
        return checks;
    }

    /** A few sums with random signs keep distances about as they are, and take little room. */
    static float[] digest(float[] values) {
        var random = new Random(1);
        var sums = new float[SUMS];
        for (int index = 0; index < values.length; index++) {
            sums[index % SUMS] += random.nextBoolean() ? values[index] : -values[index];
        }
        return sums;
    }

    private static Map<String, float[]> stored() {
        try (var json = new InputStreamReader(
                Objects.requireNonNull(SelfTest.class.getResourceAsStream("self-test.json")), UTF_8)) {
            return new Gson().fromJson(json, new TypeToken<Map<String, float[]>>() {});
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Crops a second, with the bundled model and the engine that inspections use. */
    public static double scoringSpeed() {
        var model = Model.bundled();
        var views = Probes.noise(model.blueprint().architecture().side(), CROPS);
        try (var engine = Engine.of(model)) {
            return cropsPerSecond(() -> engine.answer(views));
        }
    }

    /** Crops a second, with the default network. */
    public static double trainingSpeed() {
        var labels = Model.bundled().card().labels();
        var examples = new ArrayList<Example>();
        for (var view : Probes.noise(Network.LEAN.architecture().side(), CROPS)) {
            examples.add(new Example(view, labels.get(examples.size() % 2), ""));
        }
        try (var fitting = new Fitting(Network.LEAN, labels, DefectTrainer.Settings.of(1, 1), true)) {
            return cropsPerSecond(() -> fitting.fit(examples, 1, "speed", Progress.SILENT, epoch -> {}));
        }
    }

    /** The first round lets Java compile. */
    private static double cropsPerSecond(Runnable work) {
        double speed = 0;
        for (int round = 0; round < 2; round++) {
            long start = System.nanoTime();
            long crops = 0;
            for (; System.nanoTime() - start < ROUND.toNanos(); crops += CROPS) {
                work.run();
            }
            speed = crops * 1e9 / (System.nanoTime() - start);
        }
        return speed;
    }

    /** Scores one crop with it, and returns its version. */
    public static String loadOpenCv() {
        var model = Model.bundled();
        try (var engine = new OpenCvEngine(model)) {
            engine.answer(Probes.noise(model.blueprint().architecture().side(), 1));
            return opencv_core.CV_VERSION;
        }
    }

    /** Builds a network with it, and returns the kind of its backend. */
    public static String loadNd4j() {
        try (var replicas = Replicas.of(Network.LEAN.blueprint(2).configuration(1), 1)) {
            return replicas.onFirst(
                    network -> Nd4j.getExecutioner().getEnvironmentInformation().getProperty("backend"));
        }
    }
}
