package burin.lab.diagnosis;

import burin.domain.Codes;
import burin.inference.signals.SignalNetwork;
import burin.inference.training.OptimizerChoice;
import burin.inference.training.OptimizerKind;
import burin.lab.signals.Stft;
import java.util.EnumSet;
import org.jspecify.annotations.Nullable;

/** A way to tell faults apart: an input, a classifier, and how it is trained. */
enum Method {
    LEAN(SignalNetwork.DENSE, Regimen.LEAN),
    SHUFFLENET(SignalNetwork.SHUFFLENET, Regimen.PAPER),
    ALPHA(SignalNetwork.PLAIN_SHUFFLENET, Regimen.PAPER),
    BETA(SignalNetwork.PLAIN_SHUFFLENET, Regimen.PAPER),
    MOBILENET(SignalNetwork.MOBILENET, Regimen.PAPER),
    RESNET(SignalNetwork.RESNET, Regimen.PAPER),
    VGG16(SignalNetwork.VGG16, Regimen.PAPER),
    ICN(SignalNetwork.ICN, Regimen.PAPER),
    KNN(null, Regimen.AT_ONCE),
    SVM(null, Regimen.AT_ONCE),
    LDA(null, Regimen.AT_ONCE),
    CONVOLUTIONAL(SignalNetwork.CONVOLUTIONAL, Regimen.END_OF_LINE),
    DENSE(SignalNetwork.DENSE, Regimen.END_OF_LINE);

    /** The default length of a training, in epochs and windows in each. */
    enum Regimen {
        LEAN(10, 4096, 64),
        PAPER(10, 13_500, 32),
        END_OF_LINE(5, 2048, 64),
        AT_ONCE(1, 2700, 0);

        final int epochs;
        final int windows;
        final int batch;

        Regimen(int epochs, int windows, int batch) {
            this.epochs = epochs;
            this.windows = windows;
            this.batch = batch;
        }
    }

    final @Nullable SignalNetwork network;
    final Regimen regimen;

    Method(@Nullable SignalNetwork network, Regimen regimen) {
        this.network = network;
        this.regimen = regimen;
    }

    static Method of(String code) {
        return Codes.parse(Method.class, code).orElseThrow();
    }

    Encoder encoder(int window) {
        return switch (this) {
            case LEAN -> new BandStatistics(frames(256, window / 4, Math.max(64, window / 64)), 3);
            case LDA -> new BandStatistics(new Stft(128, (window - 128) / 64), 2);
            case KNN, SVM -> new Spectrum(window);
            // Longer frames than for bearings, since a motor's faults lie at low frequencies.
            case DENSE -> new BandStatistics(frames(512, window / 8, window / 8), 3);
            case CONVOLUTIONAL -> new LogSpectrogram(frames(512, window / 8, window / 8));
            case SHUFFLENET, ALPHA, BETA, MOBILENET, RESNET, VGG16, ICN -> new PaperPicture(window);
        };
    }

    private static Stft frames(int wanted, int longest, int hop) {
        return new Stft(Math.min(wanted, Integer.highestOneBit(longest)), hop);
    }

    boolean augmented() {
        return network != null && this != ALPHA;
    }

    /** Whether each input value is centred and scaled by the training's. */
    boolean standardised() {
        return regimen != Regimen.PAPER && this != KNN && this != SVM;
    }

    /** The paper gives no layers or settings for these. */
    boolean reconstructed() {
        return EnumSet.range(MOBILENET, SVM).contains(this);
    }

    /** Named without settings, as the optimizer parameter would. */
    String usualOptimizer() {
        return network == null ? "" : regimen == Regimen.PAPER ? "rmsprop" : "adam";
    }

    /** With this method's defaults for what the text leaves open. */
    OptimizerChoice optimizer(String text) {
        var choice = OptimizerChoice.parse(text).preferring(OptimizerKind.RMSPROP, "delta", 1e-6);
        // Without batch normalisation, VGG's units die at the usual rate.
        double rate = this == VGG16 ? 1e-4 : regimen == Regimen.PAPER ? 1e-3 : this == DENSE ? 1e-3 : 3e-3;
        return choice.preferring(OptimizerKind.RMSPROP, "rate", rate).preferring(OptimizerKind.ADAM, "rate", rate);
    }
}
