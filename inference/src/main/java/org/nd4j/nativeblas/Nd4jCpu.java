package org.nd4j.nativeblas;

/** Deeplearning4j 1.0.0-M2.1 uses oneDNN only if this class, which ND4J has moved elsewhere, tells it to. */
public final class Nd4jCpu {
    private Nd4jCpu() {}

    /** Called by reflection from {@code BaseMKLDNNHelper}. */
    public static final class Environment {
        private Environment() {}

        public static Environment getInstance() {
            return new Environment();
        }

        public boolean isUseMKLDNN() {
            return true;
        }
    }
}
