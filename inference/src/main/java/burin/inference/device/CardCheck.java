package burin.inference.device;

import burin.inference.device.Device.Reason;
import burin.inference.runs.ChildCommand;
import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Platform;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Finds out whether the first card can be used. ND4J cannot be asked: it takes any card, prints a stack trace when a
 * library is missing, and cannot start a second time. Loading throws an {@link UnsatisfiedLinkError}.
 *
 * @param trial says whether the card computes right
 */
record CardCheck(Supplier<Driver> driver, Consumer<String> loader, BooleanSupplier trial) {
    private static final int MAJOR_CAPABILITY = 75;
    private static final int MINOR_CAPABILITY = 76;
    private static final int CUDA_11 = 11_000;
    private static final int TRIAL_MINUTES = 5;

    /** From {@code cuda.h}. Each returns 0 or an error's code. */
    interface Driver extends Library {
        int cuDriverGetVersion(int[] version);

        int cuInit(int flags);

        int cuDeviceGet(int[] card, int ordinal);

        int cuDeviceGetName(byte[] name, int length, int card);

        int cuDeviceGetAttribute(int[] value, int attribute, int card);
    }

    static CardCheck here() {
        return new CardCheck(
                () -> Native.loadLibrary(Platform.isWindows() ? "nvcuda" : "libcuda.so.1", Driver.class),
                NativeLibrary::getInstance,
                CardCheck::selfTestPasses);
    }

    Device outcome() {
        Driver cuda;
        try {
            cuda = driver.get();
        } catch (UnsatisfiedLinkError e) {
            return new Device(Reason.NO_DRIVER, "");
        }
        var card = new int[1];
        int error = cuda.cuInit(0);
        error = error == 0 ? cuda.cuDeviceGet(card, 0) : error;
        if (error != 0) {
            return new Device(Reason.NO_CARD, Integer.toString(error));
        }
        var version = new int[1];
        cuda.cuDriverGetVersion(version);
        if (version[0] < CUDA_11) {
            return new Device(Reason.OLD_DRIVER, version[0] / 1000 + "." + version[0] % 1000 / 10);
        }
        return outcome(cuda, card[0]);
    }

    private Device outcome(Driver cuda, int card) {
        var name = new byte[256];
        var major = new int[1];
        var minor = new int[1];
        cuda.cuDeviceGetName(name, name.length, card);
        cuda.cuDeviceGetAttribute(major, MAJOR_CAPABILITY, card);
        cuda.cuDeviceGetAttribute(minor, MINOR_CAPABILITY, card);
        var description = Native.toString(name) + " (" + major[0] + "." + minor[0] + ")";
        // The backend holds machine code for these generations, and nothing that a driver could compile for others.
        if (10 * major[0] + minor[0] < 37 || major[0] > 8) {
            return new Device(Reason.UNSUPPORTED_CARD, description);
        }
        for (var library : libraries()) {
            try {
                loader.accept(library);
            } catch (UnsatisfiedLinkError e) {
                return new Device(Reason.MISSING_LIBRARY, library);
            }
        }
        return new Device(trial.getAsBoolean() ? Reason.PASSED_TRIAL : Reason.FAILED_TRIAL, description);
    }

    private static List<String> libraries() {
        return Platform.isWindows()
                ? List.of("cudart64_110.dll", "cublas64_11.dll", "cusolver64_11.dll")
                : List.of("libcudart.so.11.0", "libcublas.so.11", "libcusolver.so.11");
    }

    /** In a process of its own, so that this one survives a crash. */
    private static boolean selfTestPasses() {
        var builder = new ProcessBuilder(ChildCommand.ofBurin("doctor", "--trial"))
                .redirectOutput(Redirect.DISCARD)
                .redirectErrorStream(true);
        builder.environment().put(Device.VARIABLE, Device.UNTRIED);
        try {
            var child = builder.start();
            try {
                return child.waitFor(TRIAL_MINUTES, TimeUnit.MINUTES) && child.exitValue() == 0;
            } finally {
                child.destroyForcibly();
            }
        } catch (IOException e) {
            return false;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
