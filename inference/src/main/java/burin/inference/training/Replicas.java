package burin.inference.training;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.deeplearning4j.nn.api.Model;
import org.deeplearning4j.nn.conf.ComputationGraphConfiguration;
import org.deeplearning4j.nn.conf.MultiLayerConfiguration;
import org.deeplearning4j.nn.graph.ComputationGraph;
import org.deeplearning4j.nn.multilayer.MultiLayerNetwork;
import org.jspecify.annotations.Nullable;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;
import org.nd4j.nativeblas.NativeOpsHolder;

/**
 * Copies of one network that share their weights, each with a thread of its own. Small networks gain little from native
 * threads, which also spin on a busy machine and make sums depend on the number of cores; so each copy computes alone.
 * One caller at a time, who should compute with ND4J only inside tasks, where {@code ArrayKeeper} guards it.
 * Configurations must be channels-first: oneDNN gives wrong gradients otherwise.
 *
 * @param <N> the kind of network
 */
public final class Replicas<N extends Model> implements AutoCloseable {
    static {
        System.setProperty("org.eclipse.deeplearning4j.helpers.disable", "false");
    }

    private final List<N> networks = new ArrayList<>();
    private final List<ExecutorService> threads = new ArrayList<>();

    private Replicas(Function<@Nullable INDArray, N> sharing, int count) {
        Nd4j.getEnvironment().setMaxThreads(1);
        Nd4j.getEnvironment().setMaxMasterThreads(1);
        Nd4j.factory().blas().setMaxThreads(1);
        for (int index = 0; index < count; index++) {
            var weights = index == 0 ? null : networks.get(0).params();
            networks.add(ArrayKeeper.during(() -> sharing.apply(weights)));
            threads.add(Executors.newSingleThreadExecutor(Replicas::newThread));
        }
    }

    public static Replicas<MultiLayerNetwork> of(MultiLayerConfiguration configuration, int count) {
        return new Replicas<>(
                weights -> {
                    var network = new MultiLayerNetwork(configuration.clone());
                    network.init(weights, false);
                    return network;
                },
                count);
    }

    public static Replicas<ComputationGraph> of(ComputationGraphConfiguration configuration, int count) {
        return new Replicas<>(
                weights -> {
                    var network = new ComputationGraph(configuration.clone());
                    network.init(weights, false);
                    return network;
                },
                count);
    }

    /** A seed for a configuration. ND4J would take a seed of zero from the clock. */
    public static long nativeSeed(long seed) {
        return new SplittableRandom(seed).nextLong(1, Integer.MAX_VALUE);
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
    public <T> T onFirst(Function<? super N, T> task) {
        return map(1, (network, unused) -> task.apply(network)).get(0);
    }

    /** A copy of all parameters. */
    public float[] weights() {
        return onFirst(network -> Floats.of(network.params()));
    }

    public void setWeights(float[] weights) {
        onFirst(network -> {
            Floats.assign(network.params(), weights);
            return network;
        });
    }

    /** The network's output for each example, without dropout and with the learned statistics. */
    public <T> List<float[]> outputs(List<T> examples, int batchSize, Function<List<T>, Batch> loader) {
        return inBatches(
                examples, batchSize, (network, batch) -> Arrays.asList(Passes.outputs(network, loader.apply(batch))));
    }

    /** Deals out batches of the items, and joins the tasks' results in order. */
    public <T, R> List<R> inBatches(List<T> items, int size, BiFunction<? super N, List<T>, List<R>> task) {
        return map(
                        (items.size() + size - 1) / size,
                        (network, batch) -> task.apply(
                                network, items.subList(batch * size, Math.min(items.size(), (batch + 1) * size))))
                .stream()
                .flatMap(List::stream)
                .toList();
    }

    /** Gives task i to copy i modulo {@link #count}, and returns the results in order once all have ended. */
    public <T> List<T> map(int tasks, BiFunction<? super N, Integer, T> task) {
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
