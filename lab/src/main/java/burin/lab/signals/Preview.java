package burin.lab.signals;

import burin.domain.InputException;
import burin.domain.plots.Axis;
import burin.domain.plots.HeatMap;
import burin.domain.plots.Marker;
import burin.domain.plots.Plot;
import burin.domain.plots.Series;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Three views of a stretch of one channel. */
public record Preview(Plot waveform, Plot spectrogram, Plot envelope) {
    private static final int FRAME = 256;
    private static final int MOST_SAMPLES = 1 << 18;
    private static final int MOST_FRAMES = 600;
    private static final double RANGE_DB = 50;

    /**
     * Shows {@code seconds} from {@code start} on. The envelope spectrum takes more, to be sharp.
     *
     * @param faults the frequencies to mark, by name
     * @throws InputException if too little of the recording lies after the start
     */
    public static Preview of(float[] samples, double rateHz, double start, double seconds, Map<String, Double> faults) {
        if (!(start >= 0 && seconds > 0 && start * rateHz + FRAME <= samples.length)) {
            throw new InputException(
                    "The recording has fewer than " + FRAME + " samples from " + start + " s on. Start earlier.");
        }
        int from = (int) (start * rateHz);
        var rest = Arrays.copyOfRange(samples, from, Math.min(samples.length, from + MOST_SAMPLES));
        var shown = Arrays.copyOf(rest, (int) Math.min(rest.length, Math.max(FRAME, seconds * rateHz)));
        var times = IntStream.range(from, from + shown.length)
                .mapToDouble(index -> index / rateHz)
                .toArray();
        var waveform = Plot.of(
                "Waveform",
                Axis.linear("time, s").between(times[0], times[times.length - 1]),
                Axis.linear("amplitude"),
                Series.line(
                        "",
                        times,
                        IntStream.range(0, shown.length)
                                .mapToDouble(index -> shown[index])
                                .toArray()));
        return new Preview(waveform, spectrogram(shown, rateHz, times[0]), envelope(rest, rateHz, faults));
    }

    public List<Plot> plots() {
        return List.of(waveform, spectrogram, envelope);
    }

    private static Plot spectrogram(float[] samples, double rateHz, double start) {
        int hop = Math.max(FRAME / 16, samples.length / MOST_FRAMES);
        var stft = new Stft(FRAME, hop);
        var power = stft.power(Stft.standardised(samples, 0, samples.length));
        var levels = new double[stft.bins()][power.length];
        for (int bin = 0; bin < levels.length; bin++) {
            for (int time = 0; time < power.length; time++) {
                levels[bin][time] = 10 * Math.log10(power[time][bin]);
            }
        }
        double peak =
                Arrays.stream(levels).flatMapToDouble(Arrays::stream).max().orElseThrow();
        Arrays.stream(levels).forEach(row -> Arrays.setAll(row, time -> Math.max(-RANGE_DB, row[time] - peak)));
        // Each cell is centred on its frame and on its frequency.
        double first = start + (FRAME - hop) / 2.0 / rateHz;
        double halfBin = rateHz / FRAME / 2;
        return Plot.of(
                "Spectrogram",
                Axis.linear("time, s").between(first, first + power.length * hop / rateHz),
                Axis.linear("frequency, Hz").between(-halfBin, rateHz / 2 + halfBin),
                HeatMap.of("dB from the peak", levels));
    }

    private static Plot envelope(float[] samples, double rateHz, Map<String, Double> faults) {
        double highest = faults.isEmpty() ? 500 : 2.2 * Collections.max(faults.values());
        double stepHz = rateHz / samples.length;
        var spectrum = Envelope.spectrum(samples);
        int bins = (int) Math.min(spectrum.length, highest / stepHz + 1);
        var markers = new ArrayList<Marker>();
        faults.forEach((name, hertz) -> markers.add(
                Marker.atX(hertz, name + " " + Math.round(hertz) + " Hz").coloured(markers.size() + 1)));
        return Plot.of(
                        "Envelope spectrum above " + Math.round(rateHz * Envelope.LOWEST_SHARE) + " Hz",
                        Axis.linear("frequency, Hz").between(0, highest),
                        Axis.linear("amplitude").startingAt(0),
                        Series.line(
                                "",
                                IntStream.range(0, bins)
                                        .mapToDouble(bin -> bin * stepHz)
                                        .toArray(),
                                Arrays.copyOf(spectrum, bins)))
                .marked(markers);
    }
}
