package burin.sample;

import java.util.SplittableRandom;

/** A stream of random draws named by a seed and keys, so that any part of a job can be replayed alone. */
final class Dice {
    private final SplittableRandom random;

    Dice(long seed, long... keys) {
        long state = seed;
        for (long key : keys) {
            state = hash(state, key);
        }
        random = new SplittableRandom(state);
    }

    Dice(long seed, String purpose) {
        this(seed, purpose.hashCode());
    }

    static long hash(long seed, long key) {
        long mixed = (seed ^ (seed >>> 29)) * 0xBF58476D1CE4E5B9L + (key + 1) * 0x9E3779B97F4A7C15L;
        mixed = (mixed ^ (mixed >>> 31)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 30);
    }

    long seed() {
        return random.nextLong();
    }

    double between(double low, double high) {
        return low + (high - low) * random.nextDouble();
    }

    /** Every doubling is equally likely. */
    double scaleBetween(double low, double high) {
        return low * Math.pow(high / low, random.nextDouble());
    }

    double within(double limit) {
        return between(-limit, limit);
    }

    double angle() {
        return within(Math.PI);
    }

    /** Both ends included. */
    int whole(int low, int high) {
        return low + (int) ((high - low + 1.0) * random.nextDouble());
    }

    boolean chance(double probability) {
        return random.nextDouble() < probability;
    }

    <T> T oneOf(T[] choices) {
        return choices[whole(0, choices.length - 1)];
    }

    double gaussian() {
        return Math.sqrt(-2 * Math.log(1 - random.nextDouble())) * Math.cos(angle());
    }
}
