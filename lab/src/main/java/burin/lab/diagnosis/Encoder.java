package burin.lab.diagnosis;

import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Turns one channel of a window into a classifier's input. Thread-safe. */
interface Encoder {
    /** Of a whole input: its length, or channels, height and width. */
    long[] shape(int channels);

    /** The samples are standardised. With a generator, the input is altered at random. */
    float[] encode(float[] samples, @Nullable SplittableRandom augmentation);
}
