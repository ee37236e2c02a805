package burin.inference.training;

import burin.inference.device.Device;
import org.nd4j.linalg.cpu.nativecpu.CpuBackend;

/** ND4J finds this as a service, and tries its backends by priority. So it never touches a card that was refused. */
public final class ChosenCpu extends CpuBackend {
    @Override
    public int getPriority() {
        return Device.inUse().gpu() ? BACKEND_PRIORITY_GPU - 1 : BACKEND_PRIORITY_GPU + 1;
    }
}
