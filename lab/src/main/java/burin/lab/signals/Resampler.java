package burin.lab.signals;

import java.util.stream.IntStream;

/** Changes a sampling rate by any ratio, with a Blackman-windowed sinc that keeps higher frequencies from folding in. */
public final class Resampler {
    private static final int LOBES = 32;
    private static final int STEPS_PER_LOBE = 256;
    /** Of the lower Nyquist frequency, so that the filter has closed by then. */
    private static final double CUTOFF = 0.92;

    private static final double[] KERNEL = IntStream.rangeClosed(0, LOBES * STEPS_PER_LOBE + 1)
            .mapToDouble(step -> Math.PI * step / STEPS_PER_LOBE)
            .map(angle -> (angle == 0 ? 1 : Math.sin(angle) / angle)
                    * (0.42 + 0.5 * Math.cos(angle / LOBES) + 0.08 * Math.cos(2 * angle / LOBES)))
            .toArray();

    private Resampler() {}

    public static float[] resample(float[] samples, double fromHz, double toHz) {
        double band = CUTOFF * Math.min(1, toHz / fromHz);
        var result = new float[Math.toIntExact((long) (samples.length * toHz / fromHz))];
        for (int index = 0; index < result.length; index++) {
            double centre = index * fromHz / toHz;
            int last = (int) Math.min(samples.length - 1, centre + LOBES / band);
            double sum = 0;
            double weights = 0;
            for (int source = (int) Math.max(0, Math.ceil(centre - LOBES / band)); source <= last; source++) {
                double place = Math.abs(source - centre) * band * STEPS_PER_LOBE;
                int step = (int) place;
                double weight = KERNEL[step] + (place - step) * (KERNEL[step + 1] - KERNEL[step]);
                sum += weight * samples[source];
                weights += weight;
            }
            result[index] = (float) (sum / weights);
        }
        return result;
    }
}
