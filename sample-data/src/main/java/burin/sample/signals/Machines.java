package burin.sample.signals;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Simulated test rigs. They show the lab at work; their faults are far cleaner than real ones. */
public final class Machines {
    /** Blows in a turn of the shaft, for a bearing of type 6205. */
    private static final double OUTER_ORDER = 3.585;

    private static final double INNER_ORDER = 5.415;
    private static final double BALL_ORDER = 4.713;
    private static final double CAGE_ORDER = 0.398;

    private Machines() {}

    /** One accelerometer on bearings of type 6205: four states, two specimens of each, at three speeds. */
    public static List<SimulatedRecording> bearings() {
        return each(
                List.of("healthy", "inner", "outer", "ball"),
                List.of(1500, 1650, 1800),
                12_000,
                (label, shaftHz, tuning, random) -> {
                    var waves = new Waves(2, 12_000, random)
                            .noise(0.04)
                            .tone(shaftHz, 0.03)
                            .tone(31 * shaftHz, 0.02);
                    switch (label) {
                        case "inner" -> waves.impacts(INNER_ORDER * shaftHz, 3800 * tuning, 0.35, shaftHz);
                        case "outer" -> waves.impacts(OUTER_ORDER * shaftHz, 2400 * tuning, 0.25, 0);
                        case "ball" -> waves.impacts(BALL_ORDER * shaftHz, 3100 * tuning, 0.25, CAGE_ORDER * shaftHz);
                        default -> {}
                    }
                    return List.of(waves.samples());
                });
    }

    /**
     * An accelerometer and then a microphone on starters in a noisy hall, at two speeds. A whine is only heard and a
     * rough bearing only felt, so it takes both sensors to tell all four states apart.
     */
    public static List<SimulatedRecording> starters() {
        return each(
                List.of("good", "whine", "rough-bearing", "chipped-gear"),
                List.of(3000, 3300),
                12_000,
                (label, shaftHz, tuning, random) -> {
                    var vibration = new Waves(1.5, 12_000, random)
                            .noise(0.04)
                            .tone(shaftHz, 0.05)
                            .tone(11 * shaftHz, 0.03);
                    var sound = new Waves(1.5, 12_000, random)
                            .noise(0.08)
                            .tone(100, 0.05)
                            .tone(11 * shaftHz, 0.04);
                    switch (label) {
                        case "whine" -> sound.tone(4200 * tuning, 0.1);
                        case "rough-bearing" -> vibration.impacts(OUTER_ORDER * shaftHz, 3000 * tuning, 0.35, 0);
                        case "chipped-gear" -> {
                            vibration.impacts(shaftHz, 1400 * tuning, 0.4, 0);
                            sound.impacts(shaftHz, 1400 * tuning, 0.5, 0);
                        }
                        default -> {}
                    }
                    return List.of(vibration.samples(), sound.samples());
                });
    }

    @FunctionalInterface
    private interface Rig {
        /** {@code tuning} is the factor by which this specimen's resonances differ. */
        List<float[]> run(String label, double shaftHz, double tuning, Random random);
    }

    private static List<SimulatedRecording> each(List<String> labels, List<Integer> speeds, int rateHz, Rig rig) {
        var random = new Random(1);
        var recordings = new ArrayList<SimulatedRecording>();
        for (var label : labels) {
            for (var specimen : List.of("a", "b")) {
                double tuning = 1 + random.nextDouble(-0.02, 0.02);
                speeds.forEach(rpm -> recordings.add(new SimulatedRecording(
                        label, label + "-" + specimen, rpm, rateHz, rig.run(label, rpm / 60.0, tuning, random))));
            }
        }
        return recordings;
    }
}
