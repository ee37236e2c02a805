package burin.lab.diagnosis;

import burin.lab.recordings.Signal;
import burin.lab.signals.Stft;
import java.util.List;

/** A stretch of a recording. With a seed other than zero it is altered at random, as training asks. */
record Window(Signal signal, int from, int label, long augmentationSeed) {
    /** Each channel, standardised. */
    List<float[]> samples(int length) {
        return signal.channels().stream()
                .map(channel -> Stft.standardised(channel.samples(), from, length))
                .toList();
    }
}
