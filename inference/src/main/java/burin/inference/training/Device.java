package burin.inference.training;

import org.nd4j.linalg.api.ops.executioner.OpExecutioner;
import org.nd4j.linalg.factory.Nd4j;

/** What networks compute on. */
public final class Device {
    private Device() {}

    public static String name() {
        return ArrayKeeper.during(
                () -> Nd4j.getExecutioner().type() == OpExecutioner.ExecutionerType.CUDA ? "GPU (CUDA)" : "CPU");
    }
}
