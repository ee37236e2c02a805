package burin.inference.training;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.nd4j.linalg.api.memory.Deallocatable;
import org.nd4j.linalg.api.memory.deallocation.DeallocatorService;
import org.nd4j.linalg.factory.Nd4j;

/**
 * Keeps native arrays alive while a thread computes. ND4J 1.0.0-M2.1 frees a buffer once its Java object is unreachable,
 * and in compiled code an operation's temporaries are unreachable while the native call still reads them. A collection
 * caused by any other thread then crashes the process. All work with ND4J therefore belongs inside {@link #during}.
 */
final class ArrayKeeper extends DeallocatorService {
    private static final ThreadLocal<@Nullable List<Deallocatable>> KEPT = new ThreadLocal<>();

    static {
        try {
            // ND4J has no setter for it.
            var service = Nd4j.class.getDeclaredField("deallocatorService");
            service.setAccessible(true);
            service.set(null, new ArrayKeeper());
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("This is not the ND4J that Burin was built for", e);
        }
    }

    private ArrayKeeper() {}

    static <T> T during(Supplier<T> work) {
        var outer = KEPT.get();
        KEPT.set(new ArrayList<>());
        try {
            var result = work.get();
            // A card may still be reading the arrays when the calls have returned.
            Nd4j.getExecutioner().commit();
            return result;
        } finally {
            KEPT.set(outer);
        }
    }

    @Override
    public void pickObject(Deallocatable owner) {
        var kept = KEPT.get();
        if (kept != null) {
            kept.add(owner);
        }
        super.pickObject(owner);
    }
}
