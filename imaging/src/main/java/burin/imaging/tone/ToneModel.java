package burin.imaging.tone;

import burin.imaging.geometry.SmoothBasis;
import burin.imaging.geometry.Spline;
import burin.imaging.numeric.LeastSquares;
import burin.imaging.numeric.Quantiles;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Scan grey = gain(u, v) x curve(engraving tone) + offset(u, v). Gain and offset are too stiff to follow a pale area,
 * and the fit is robust, so defects stay out of the model.
 */
final class ToneModel {
    private static final SmoothBasis BASIS =
            new SmoothBasis(Spline.over(0, 1, 3), Spline.over(0, 1, 2), Spline.over(0, 1, 1));
    private static final int KNOTS = 25;
    private static final int GAIN = KNOTS;
    private static final int OFFSET = GAIN + BASIS.size();
    private static final int UNKNOWNS = OFFSET + BASIS.size();
    private static final int ROUNDS = 5;
    private static final int AMPLE = 100;

    /** The curve's knots, then the weights of gain less one, then those of the offset. */
    private final double[] solution;

    record Light(double gain, double offset) {}

    private ToneModel(double[] solution) {
        this.solution = solution;
    }

    /** A line camera lights every row alike; a flat part may be lit unevenly in any direction. */
    static ToneModel fit(List<ToneSample> samples, boolean cylinder) {
        var start = new double[UNKNOWNS];
        var model = new ToneModel(start);
        var prior = prior(cylinder);
        var flat = samples.stream().filter(ToneSample::flat).toList();
        var edges = samples.stream().filter(sample -> !sample.flat()).toList();
        // Beside many flat samples, those on edges weigh next to nothing.
        var fewer = flat.size() < AMPLE
                ? samples
                : Stream.concat(flat.stream(), Quantiles.spread(edges, 2 * AMPLE).stream())
                        .toList();
        for (int round = 0; round < ROUNDS; round++) {
            model = model.refit(round < ROUNDS - 1 ? fewer : samples, prior.copy(), round >= 2);
        }
        return model;
    }

    /** The evenly lit scan's grey for an engraving tone. */
    double curve(double tone) {
        double position = tone / 255 * (KNOTS - 1);
        int knot = Math.min(KNOTS - 2, (int) position);
        return solution[knot] + (position - knot) * (solution[knot + 1] - solution[knot]);
    }

    Light light(double u, double v) {
        var indices = new int[SmoothBasis.ACTIVE];
        var values = new double[SmoothBasis.ACTIVE];
        BASIS.terms(Quantiles.clamp(u, 0, 1), Quantiles.clamp(v, 0, 1), indices, values);
        double gain = 1;
        double offset = 0;
        for (int i = 0; i < indices.length; i++) {
            gain += values[i] * solution[GAIN + indices[i]];
            offset += values[i] * solution[OFFSET + indices[i]];
        }
        return new Light(Math.max(0.2, gain), offset);
    }

    /** One Gauss-Newton step. The first, from a curve of zero, finds the curve alone. */
    private ToneModel refit(List<ToneSample> samples, LeastSquares fit, boolean robust) {
        var lights = samples.stream()
                .map(sample -> light(sample.meanU(), sample.meanV()))
                .toList();
        var misses = new double[samples.size()];
        Arrays.setAll(
                misses,
                i -> samples.get(i).grey()
                        - lights.get(i).gain * curve(samples.get(i).tone())
                        - lights.get(i).offset);
        var flatMisses = IntStream.range(0, misses.length)
                .filter(i -> samples.get(i).flat())
                .mapToDouble(i -> Math.abs(misses[i]));
        double usual = 0.5 + 3 * Quantiles.median(flatMisses, 2);
        int active = SmoothBasis.ACTIVE;
        var unknowns = new int[2 * active + 2];
        var factors = new double[unknowns.length];
        for (int i = 0; i < misses.length; i++) {
            var sample = samples.get(i);
            double level = curve(sample.tone());
            double gain = lights.get(i).gain;
            BASIS.terms(sample.meanU(), sample.meanV(), unknowns, factors);
            for (int term = 0; term < active; term++) {
                unknowns[active + term] = OFFSET + unknowns[term];
                factors[active + term] = factors[term];
                unknowns[term] += GAIN;
                factors[term] *= level;
            }
            double position = sample.tone() / 255 * (KNOTS - 1);
            int knot = Math.min(KNOTS - 2, (int) position);
            unknowns[2 * active] = knot;
            unknowns[2 * active + 1] = knot + 1;
            factors[2 * active] = gain * (knot + 1 - position);
            factors[2 * active + 1] = gain * (position - knot);
            // Edges only fill in for tones that have no flat area, as on a cylinder of fine text.
            double sigma = Math.sqrt(1 + 60.0 / sample.pixels()) * (sample.flat() ? 1 : 25);
            if (robust) {
                sigma = LeastSquares.distrusted(sigma, misses[i], usual * sigma);
            }
            fit.observe(unknowns, factors, sample.grey() + (gain - 1) * level, sigma);
        }
        return new ToneModel(fit.solve());
    }

    private static LeastSquares prior(boolean cylinder) {
        var fit = new LeastSquares(UNKNOWNS);
        for (int knot = 0; knot < KNOTS; knot++) {
            fit.expect(knot, 128, 1000);
            if (knot > 0 && knot < KNOTS - 1) {
                fit.expectStraight(knot, 1);
            }
        }
        for (int term = 0; term < BASIS.size(); term++) {
            boolean alongAxis =
                    term == SmoothBasis.ALONG || (term >= SmoothBasis.FIRST_LENS && term < SmoothBasis.FIRST_WOBBLE);
            double size = term == SmoothBasis.CONSTANT ? 1e-5 : alongAxis ? 0.1 : cylinder ? 0.002 : 0.03;
            fit.expect(GAIN + term, 0, size);
            fit.expect(OFFSET + term, 0, 20 * size);
        }
        return fit;
    }
}
