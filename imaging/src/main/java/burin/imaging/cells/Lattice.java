package burin.imaging.cells;

import static org.bytedeco.opencv.global.opencv_core.CV_32F;
import static org.bytedeco.opencv.global.opencv_core.DFT_COMPLEX_OUTPUT;
import static org.bytedeco.opencv.global.opencv_core.dft;
import static org.bytedeco.opencv.global.opencv_imgproc.createHanningWindow;

import burin.imaging.numeric.Mats;
import burin.imaging.numeric.Quantiles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.Size;

/** The two waves whose crests cross at the cells. */
record Lattice(Wave first, Wave second) {
    private static final double LONGEST_PERIOD = 22;
    private static final double SHORTEST_PERIOD = 2.6;
    /** How many times the power of its surroundings a peak of the spectrum must have. */
    private static final double PROMINENCE = 12;

    private static final int SURROUNDINGS = 5;

    /** Cycles per pixel in each direction. */
    record Wave(double x, double y) {
        boolean crosses(Wave other) {
            return Math.abs(x * other.y - y * other.x) > 0.4 * Math.hypot(x, y) * Math.hypot(other.x, other.y);
        }
    }

    private record Peak(Wave wave, double power) {}

    /** As it shows in a picture of every so many pixels. */
    Lattice onEvery(int step) {
        return new Lattice(new Wave(step * first.x, step * first.y), new Wave(step * second.x, step * second.y));
    }

    /** Looks for the two strongest sharp peaks in the spectrum of the differences, which are equal squares. */
    static Optional<Lattice> find(List<Sight> sights) {
        if (sights.isEmpty()) {
            return Optional.empty();
        }
        int side = sights.get(0).width();
        var power = new double[side * side];
        for (float[] spectrum : sights.parallelStream().map(Lattice::spectrum).toList()) {
            for (int i = 0; i < power.length; i++) {
                power[i] += spectrum[2 * i] * spectrum[2 * i] + spectrum[2 * i + 1] * spectrum[2 * i + 1];
            }
        }
        var peaks = new ArrayList<Peak>();
        for (int y = 0; y < side / 2; y++) {
            for (int x = y == 0 ? 1 : -side / 2; x < side / 2; x++) {
                double period = side / Math.sqrt((double) x * x + y * y);
                if (period < LONGEST_PERIOD && period > SHORTEST_PERIOD) {
                    peakAt(power, side, x, y).ifPresent(peaks::add);
                }
            }
        }
        peaks.sort(Comparator.comparingDouble(peak -> -peak.power));
        return peaks.stream()
                .filter(peak -> peak.wave.crosses(peaks.get(0).wave))
                .findFirst()
                .map(peak -> new Lattice(peaks.get(0).wave, peak.wave));
    }

    private static float[] spectrum(Sight sight) {
        return Mats.scoped(() -> {
            var differences = new float[sight.width() * sight.height()];
            for (int i = 0; i < differences.length; i++) {
                differences[i] = sight.differences()[i];
            }
            var taper = new Mat();
            createHanningWindow(taper, new Size(sight.width(), sight.height()), CV_32F);
            var spectrum = new Mat();
            dft(
                    Mats.of(sight.width(), sight.height(), differences)
                            .mul(taper)
                            .asMat(),
                    spectrum,
                    DFT_COMPLEX_OUTPUT,
                    0);
            return Mats.floats(spectrum.reshape(1));
        });
    }

    private static Optional<Peak> peakAt(double[] power, int side, int x, int y) {
        double top = at(power, side, x, y);
        for (int j = -2; j <= 2; j++) {
            for (int i = -2; i <= 2; i++) {
                if (at(power, side, x + i, y + j) > top) {
                    return Optional.empty();
                }
            }
        }
        // Straight edges make ridges through the origin, so the highest neighbour counts and not the usual one.
        var ring = IntStream.range(0, 32)
                .mapToDouble(step -> at(
                        power,
                        side,
                        x + (int) Math.round(SURROUNDINGS * Math.cos(step * Math.PI / 16)),
                        y + (int) Math.round(SURROUNDINGS * Math.sin(step * Math.PI / 16))));
        if (top < PROMINENCE * Quantiles.of(ring, 0.9, 0) + 1) {
            return Optional.empty();
        }
        double dx = Quantiles.vertex(logAt(power, side, x - 1, y), Math.log(top), logAt(power, side, x + 1, y));
        double dy = Quantiles.vertex(logAt(power, side, x, y - 1), Math.log(top), logAt(power, side, x, y + 1));
        return Optional.of(new Peak(new Wave((x + dx) / side, (y + dy) / side), top));
    }

    private static double logAt(double[] power, int side, int x, int y) {
        return Math.log(at(power, side, x, y) + 1e-3);
    }

    private static double at(double[] power, int side, int x, int y) {
        return power[Math.floorMod(y, side) * side + Math.floorMod(x, side)];
    }
}
