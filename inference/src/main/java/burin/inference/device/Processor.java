package burin.inference.device;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;

/** What ND4J needs of the processor. */
public final class Processor {
    private Processor() {}

    public static boolean x86() {
        return System.getProperty("os.arch").matches("amd64|x86_64");
    }

    /** Other kinds of processor need none. */
    public static boolean lacksAvx2() {
        return x86()
                && Integer.parseInt(ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class)
                                .getVMOption("UseAVX")
                                .getValue())
                        < 2;
    }
}
