package burin.sample.signals;

import java.util.Random;

/** A signal that is built up from its parts. */
final class Waves {
    private final float[] samples;
    private final int rateHz;
    private final Random random;

    Waves(double seconds, int rateHz, Random random) {
        samples = new float[(int) (seconds * rateHz)];
        this.rateHz = rateHz;
        this.random = random;
    }

    Waves noise(double deviation) {
        for (int index = 0; index < samples.length; index++) {
            samples[index] += (float) (deviation * random.nextGaussian());
        }
        return this;
    }

    Waves tone(double hertz, double amplitude) {
        double phase = random.nextDouble(2 * Math.PI);
        for (int index = 0; index < samples.length; index++) {
            samples[index] += (float) (amplitude * Math.sin(2 * Math.PI * hertz * index / rateHz + phase));
        }
        return this;
    }

    /** Blows that slip a little in time, each ringing a resonance, and that swell and fade at {@code swellHz}. */
    Waves impacts(double hertz, double resonanceHz, double amplitude, double swellHz) {
        double decaySeconds = 6e-4;
        for (int blow = 0; blow < hertz * samples.length / rateHz; blow++) {
            double start = Math.max(0, (blow + 0.01 * random.nextGaussian()) / hertz);
            double strength = amplitude
                    * (0.6 + 0.4 * Math.cos(2 * Math.PI * swellHz * start))
                    * (1 + 0.1 * random.nextGaussian());
            for (int index = (int) Math.ceil(start * rateHz);
                    index < Math.min(samples.length, (start + 8 * decaySeconds) * rateHz);
                    index++) {
                double since = (double) index / rateHz - start;
                samples[index] += (float)
                        (strength * Math.exp(-since / decaySeconds) * Math.sin(2 * Math.PI * resonanceHz * since));
            }
        }
        return this;
    }

    float[] samples() {
        return samples;
    }
}
