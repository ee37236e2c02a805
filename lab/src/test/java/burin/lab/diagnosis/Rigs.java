package burin.lab.diagnosis;

import burin.lab.recordings.Listing;
import burin.lab.recordings.RecordingList;
import burin.lab.recordings.Signal;
import burin.lab.recordings.Wav;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Recordings whose label is a band of tones in noise; the high band also pulses. */
final class Rigs {
    static final int RATE_HZ = 12_000;

    private Rigs() {}

    static float[] humming(double hertz, int length, long seed) {
        var random = new Random(seed);
        var samples = new float[length];
        for (int index = 0; index < length; index++) {
            boolean resting = hertz > 2000 && index / 128 % 2 == 0;
            for (int tone = 0; tone < 8 && !resting; tone++) {
                samples[index] +=
                        (float) (0.08 * Math.sin(2 * Math.PI * (hertz + 173 * tone) * index / RATE_HZ + tone * tone));
            }
            samples[index] += (float) (0.01 * random.nextGaussian());
        }
        return samples;
    }

    /** The labels low and high under two loads. */
    static void write(Path folder) {
        var listings = new ArrayList<Listing>();
        for (var label : List.of("low", "high")) {
            for (int load = 1; load <= 2; load++) {
                var name = label + load + ".wav";
                Wav.write(
                        folder.resolve(name),
                        RATE_HZ,
                        List.of(humming((label.equals("low") ? 600 : 4000) + 20 * load, 8192, listings.size())));
                listings.add(Listing.of(name, label, "load " + load, label, 0));
            }
        }
        RecordingList.write(folder, listings);
    }

    static Signal signal(float[] samples) {
        return new Signal("", List.of(new Signal.Channel("", samples)), RATE_HZ, 0);
    }
}
