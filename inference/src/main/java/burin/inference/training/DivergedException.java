package burin.inference.training;

import burin.domain.InputException;

/** The loss or the weights left the finite numbers. A study may record this as a result. */
public final class DivergedException extends InputException {
    private static final long serialVersionUID = 1L;

    DivergedException(int epoch) {
        super("Training diverged in epoch " + epoch
                + ". Try another seed, another optimizer or a lower learning rate.");
    }
}
