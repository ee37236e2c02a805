package burin.inference.training;

import burin.domain.InputException;

/** The loss or the weights left the finite numbers. A study may record this as a result. */
public final class DivergedException extends InputException {
    private static final long serialVersionUID = 1L;

    private final int epoch;

    DivergedException(int epoch) {
        super("Training diverged in epoch " + epoch
                + ". Try another seed, another optimizer or a lower learning rate.");
        this.epoch = epoch;
    }

    /** Counted from 1. */
    public int epoch() {
        return epoch;
    }
}
