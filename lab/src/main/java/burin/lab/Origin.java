package burin.lab;

import burin.inference.device.Device;
import java.util.ResourceBundle;

/** What a result was computed with. */
final class Origin {
    private Origin() {}

    static String version() {
        return ResourceBundle.getBundle("burin.lab.build").getString("version");
    }

    static String device() {
        return String.join(
                ", ",
                Device.inUse().name(),
                Runtime.getRuntime().availableProcessors() + " cores",
                System.getProperty("os.name") + " " + System.getProperty("os.arch"),
                "Java " + System.getProperty("java.version"));
    }
}
