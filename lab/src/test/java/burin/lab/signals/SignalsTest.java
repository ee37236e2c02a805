package burin.lab.signals;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import burin.domain.InputException;
import burin.domain.plots.Plot;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SignalsTest {
    private static float[] wave(int length, IntToDoubleFunction value) {
        var samples = new float[length];
        for (int index = 0; index < length; index++) {
            samples[index] = (float) value.applyAsDouble(index);
        }
        return samples;
    }

    @Test
    void thePapersStftEqualsTheSumThatDefinesIt() {
        var random = new Random(1);
        var samples = wave(1024, index -> random.nextGaussian());

        var power = new Stft(128, 14).power(samples);

        assertEquals(List.of(65, 65), List.of(power.length, power[0].length));
        for (int frame = 0; frame < 65; frame++) {
            for (int bin = 0; bin < 65; bin++) {
                double real = 0;
                double imaginary = 0;
                for (int index = 0; index < 128; index++) {
                    double value = samples[14 * frame + index] * Math.pow(Math.sin(Math.PI * index / 128), 2);
                    real += value * Math.cos(2 * Math.PI * bin * index / 128);
                    imaginary += value * Math.sin(2 * Math.PI * bin * index / 128);
                }
                assertEquals(Math.hypot(real, imaginary), Math.sqrt(power[frame][bin]), 1e-5);
            }
        }
    }

    /** The values are those of scipy.signal.stft with nperseg=128, noverlap=114 and no padding, unscaled and squared. */
    @ParameterizedTest
    @CsvSource({"0, 0, 2249.7502", "10, 3, 843.95938", "32, 8, 832.32033", "64, 16, 825.24556", "64, 43, 240.58411"})
    void thePapersStftEqualsScipys(int frame, int bin, double expected) {
        var chirp = wave(1024, index -> Math.sin(0.0004 * index * index) + 0.5 * Math.cos(2.1 * index) + 0.25);

        assertEquals(expected, new Stft(128, 14).power(chirp)[frame][bin], 1e-5 * expected);
    }

    @ParameterizedTest
    @CsvSource({"48000, 12000", "44100, 12000", "12000, 51200"})
    void resamplingKeepsALowToneAndDropsOneThatWouldFoldIn(double fromHz, double toHz) {
        double high = toHz < fromHz ? 1 : 0;
        var samples = wave(
                (int) fromHz / 4,
                index -> Math.sin(2 * Math.PI * 4000 * index / fromHz)
                        + high * Math.sin(2 * Math.PI * 6500 * index / fromHz));

        var result = Resampler.resample(samples, fromHz, toHz);

        assertEquals(toHz / 4, result.length);
        for (int index = 300; index < result.length - 300; index++) {
            assertEquals(Math.sin(2 * Math.PI * 4000 * index / toHz), result[index], 1e-3);
        }
    }

    /** Case Western Reserve University publishes these multiples of the shaft's speed. */
    @Test
    void theFaultFrequenciesOfA6205AreThePublishedOnes() {
        var frequencies = BearingGeometry.parse("6205").faultFrequencies(60).values().stream()
                .mapToDouble(Double::doubleValue)
                .toArray();

        assertArrayEquals(new double[] {3.5848, 5.4152, 4.7135, 0.39828}, frequencies, 5e-4);
        assertEquals(BearingGeometry.parse("6205"), BearingGeometry.parse("9 / 7,94 / 39.04"));
        assertThrows(InputException.class, () -> BearingGeometry.parse("9/40/8"));
    }

    @Test
    void aPreviewShowsCarrierAndPulseRateWhereTheyAre() {
        var samples = wave(
                24_000,
                index -> (1 + 0.5 * Math.cos(2 * Math.PI * 107 * index / 12_000))
                        * Math.sin(2 * Math.PI * 3000 * index / 12_000));

        var preview = Preview.of(samples, 12_000, 1, 0.1, Map.of("BPFO", 107.0));

        assertEquals(1, preview.waveform().series().get(0).x().get(0), 1e-9);
        assertEquals(3000, (Double) peak(preview.spectrogram()).get(0), 1e-6);
        assertEquals(107, (Double) peak(preview.envelope()).get(1), 1e-6);
        assertEquals(0.5, (Double) peak(preview.envelope()).get(2), 0.01);
    }

    private static List<Object> peak(Plot plot) {
        return Collections.max(plot.table().rows(), Comparator.comparingDouble(row -> (Double) row.get(2)));
    }
}
