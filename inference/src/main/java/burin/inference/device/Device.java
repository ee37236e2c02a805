package burin.inference.device;

import burin.domain.Codes;
import java.util.Locale;
import java.util.ResourceBundle;

/**
 * What networks compute on, and why.
 *
 * @param detail the card, library or code that the reason speaks of
 */
public record Device(Reason reason, String detail) {
    /** The environment variable: {@code cpu}, {@code cuda} or {@link #UNTRIED}. */
    static final String VARIABLE = "BURIN_DEVICE";

    static final String UNTRIED = "cuda-untried";

    public enum Reason {
        PLAIN_BUILD,
        CHOSEN,
        NO_DRIVER,
        OLD_DRIVER,
        NO_CARD,
        UNSUPPORTED_CARD,
        MISSING_LIBRARY,
        FAILED_TRIAL,
        PASSED_TRIAL,
        UNTRIED
    }

    /** Chosen once for the process, which in the CUDA build can take as long as the card's trial. */
    public static Device inUse() {
        return Chosen.DEVICE;
    }

    public boolean gpu() {
        return reason == Reason.PASSED_TRIAL || reason == Reason.UNTRIED;
    }

    /** Whether a card was meant to be used, and cannot. */
    public boolean fallback() {
        return !gpu() && reason != Reason.PLAIN_BUILD && reason != Reason.CHOSEN;
    }

    public String name() {
        return gpu() ? "GPU" : "CPU";
    }

    /** The device and the reason, with the remedy if there is one. */
    public String sentence(Locale language) {
        var reasons = ResourceBundle.getBundle(
                "burin.inference.device.reasons",
                language,
                ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES));
        return reasons.getString(Codes.of(reason)).replace("%s", detail);
    }

    private static final class Chosen {
        static final Device DEVICE = choose(System.getenv().getOrDefault(VARIABLE, ""));

        private Chosen() {}

        private static Device choose(String wish) {
            Device device;
            if (wish.equals("cpu")) {
                device = new Device(Reason.CHOSEN, "");
            } else if (Device.class.getResource("/nd4j-jcublas.properties") == null) {
                device = new Device(Reason.PLAIN_BUILD, "");
            } else {
                device = wish.equals(UNTRIED)
                        ? new Device(Reason.UNTRIED, "")
                        : CardCheck.here().outcome();
            }
            if (device.fallback() || (!device.gpu() && wish.startsWith("cuda"))) {
                System.err.println(device.sentence(Locale.ENGLISH));
            }
            return device;
        }
    }
}
