package burin.inference.training;

import java.util.function.Supplier;
import org.nd4j.linalg.api.memory.conf.WorkspaceConfiguration;
import org.nd4j.linalg.api.memory.enums.LearningPolicy;
import org.nd4j.linalg.factory.Nd4j;

/** Native memory that a thread uses again and again. Arrays made outside one are freed only after a collection. */
public record Scratch(String name) {
    public static final WorkspaceConfiguration SIZED_BY_FIRST_USE = WorkspaceConfiguration.builder()
            .policyLearning(LearningPolicy.FIRST_LOOP)
            .build();

    /** The arrays that the work makes die with it. */
    public <T> T during(Supplier<T> work) {
        var workspace = Nd4j.getWorkspaceManager().getAndActivateWorkspace(SIZED_BY_FIRST_USE, name);
        try (workspace) {
            return work.get();
        }
    }
}
