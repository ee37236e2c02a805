package burin.inference;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.deeplearning4j.nn.conf.MultiLayerConfiguration;
import org.deeplearning4j.nn.multilayer.MultiLayerNetwork;
import org.nd4j.linalg.factory.Nd4j;
import org.nd4j.nativeblas.NativeOpsHolder;

/**
 * Copies of one network that share their weights, each with a thread of its own. Small networks gain little from native
 * threads, which also spin on a busy machine and make sums depend on the number of cores; so each copy computes alone.
 * One caller at a time, who should compute with ND4J only inside tasks, where {@code ArrayKeeper} guards it.
 */
public final class Replicas implements AutoCloseable {
    static {
        System.setProperty("org.eclipse.deeplearning4j.helpers.disable", "false");
    }

    private final List<MultiLayerNetwork> networks = new ArrayList<>();
    private final List<ExecutorService> threads = new ArrayList<>();

    /** The configuration must be channels-first: oneDNN gives wrong gradients otherwise. */
    public Replicas(MultiLayerConfiguration configuration, int count) {
        Nd4j.getEnvironment().setMaxThreads(1);
        Nd4j.getEnvironment().setMaxMasterThreads(1);
        Nd4j.factory().blas().setMaxThreads(1);
        for (int index = 0; index < count; index++) {
            var weights = index == 0 ? null : networks.get(0).params();
            networks.add(ArrayKeeper.during(() -> {
                var network = new MultiLayerNetwork(configuration.clone());
                network.init(weights, false);
                return network;
            }));
            threads.add(Executors.newSingleThreadExecutor(Replicas::newThread));
        }
    }

    private static Thread newThread(Runnable work) {
        var thread = new Thread(
                () -> {
                    NativeOpsHolder.getInstance().getDeviceNativeOps().setOmpNumThreads(1);
                    work.run();
                },
                "network");
        thread.setDaemon(true);
        return thread;
    }

    public int count() {
        return networks.size();
    }

    /** Runs a task on the first copy. Changing its parameters changes those of all. */
    public <T> T onFirst(Function<MultiLayerNetwork, T> task) {
        return map(1, (network, unused) -> task.apply(network)).get(0);
    }

    /** A copy of all parameters. */
    public float[] weights() {
        return onFirst(network -> ForwardPass.floats(network.params()));
    }

    /** Gives task i to copy i modulo {@link #count}, and returns the results in order once all have ended. */
    public <T> List<T> map(int tasks, BiFunction<MultiLayerNetwork, Integer, T> task) {
        var results = IntStream.range(0, tasks)
                .mapToObj(index -> CompletableFuture.supplyAsync(
                        () -> ArrayKeeper.during(() -> task.apply(networks.get(index % count()), index)),
                        threads.get(index % count())))
                .toList();
        try {
            CompletableFuture.allOf(results.toArray(CompletableFuture<?>[]::new))
                    .join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
        return results.stream().map(CompletableFuture::join).toList();
    }

    @Override
    public void close() {
        for (var thread : threads) {
            CompletableFuture.runAsync(Nd4j.getWorkspaceManager()::destroyAllWorkspacesForCurrentThread, thread)
                    .join();
            thread.shutdown();
        }
        threads.clear();
    }
}
