package burin.inference;

/** A layer of a defect network, apart from the library that will compute it. */
sealed interface Operation {
    /** Followed by ReLU. */
    record Convolution(int filters, int kernel, int stride, int padding) implements Operation {}

    /** The maximum of 2x2 cells. */
    record Pooling() implements Operation {}

    /** The maximum of each map. */
    record GlobalPooling() implements Operation {}

    record Dropout(double droppedShare) implements Operation {}

    /** Followed by ReLU. */
    record Dense(int units) implements Operation {}

    /** Logits, for a softmax or, if there is but one, a sigmoid. */
    record Output(int units) implements Operation {}
}
