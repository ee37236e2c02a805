package burin.lab.recordings;

import burin.domain.InputException;
import burin.lab.signals.Resampler;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What one file holds: channels of equal length.
 *
 * @param variable where in the file they were found
 * @param rateHz zero if unknown
 * @param rpm the shaft's speed, or zero if unknown
 */
public record Signal(String variable, List<Channel> channels, double rateHz, double rpm) {
    /** Samples are shared, never changed. The name may be empty. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    public record Channel(String name, float[] samples) {
        static Channel of(String name, double[] values) {
            var samples = new float[values.length];
            for (int index = 0; index < values.length; index++) {
                samples[index] = (float) values[index];
            }
            return new Channel(name, samples);
        }
    }

    public int length() {
        return channels.get(0).samples().length;
    }

    public float[] samples(int channel) {
        return channels.get(channel).samples();
    }

    public double seconds() {
        return length() / rateHz;
    }

    public Signal resampled(double otherHz) {
        if (otherHz == rateHz) {
            return this;
        }
        var changed = channels.stream()
                .map(channel -> new Channel(channel.name(), Resampler.resample(channel.samples(), rateHz, otherHz)));
        return new Signal(variable, changed.toList(), otherHz, rpm);
    }

    /**
     * Like {@link #only}, after looking at every sample.
     *
     * @throws InputException if a channel is missing or holds no usable signal
     */
    public Signal usable(List<String> wanted, Path file) {
        wanted.forEach(name -> requireUsable(channel(name, file), name, file));
        return only(wanted, file);
    }

    /** With only the channels of these names, or numbers from 1, in this order. */
    Signal only(List<String> wanted, Path file) {
        return new Signal(
                variable, wanted.stream().map(name -> channel(name, file)).toList(), rateHz, rpm);
    }

    /** The number from 1 of the channel that has this name or number. */
    public int number(String name, Path file) {
        return channels.indexOf(channel(name, file)) + 1;
    }

    private Channel channel(String name, Path file) {
        return IntStream.range(0, channels.size())
                .filter(index -> name.equals(Integer.toString(index + 1))
                        || name.equalsIgnoreCase(channels.get(index).name()))
                .mapToObj(channels::get)
                .findFirst()
                .orElseThrow(() -> new InputException(
                        file + " has no channel " + name + ". Choose among its " + channels.size() + "."));
    }

    private static void requireUsable(Channel channel, String name, Path file) {
        var values = IntStream.range(0, channel.samples().length)
                .mapToDouble(index -> channel.samples()[index])
                .summaryStatistics();
        if (!Double.isFinite(values.getSum())) {
            throw new InputException(
                    file + " has values that are not numbers in channel " + name + ". Export it again without gaps.");
        }
        if (values.getMin() >= values.getMax()) {
            throw new InputException(
                    file + " is silent in channel " + name + ". Check the sensor, or choose another channel.");
        }
    }
}
