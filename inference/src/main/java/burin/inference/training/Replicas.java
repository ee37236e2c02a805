package burin.inference.training;

import burin.domain.InputException;
import burin.inference.device.Device;
import burin.inference.device.Processor;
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
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.deeplearning4j.nn.api.Model;
import org.deeplearning4j.nn.conf.ComputationGraphConfiguration;
import org.deeplearning4j.nn.conf.MultiLayerConfiguration;
import org.deeplearning4j.nn.conf.NeuralNetConfiguration;
import org.deeplearning4j.nn.graph.ComputationGraph;
import org.deeplearning4j.nn.multilayer.MultiLayerNetwork;
import org.jspecify.annotations.Nullable;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.api.ops.executioner.OpExecutioner;
import org.nd4j.linalg.factory.Nd4j;
import org.nd4j.nativeblas.NativeOpsHolder;

/**
 * Copies of one network that share their weights, each with a thread of its own. Small networks gain little from native
 * threads, which also spin on a busy machine and make sums depend on the number of cores; so each copy computes alone.
 * A card has one copy, which takes whole batches.
 * One caller at a time, who should compute with ND4J only inside tasks, where {@code ArrayKeeper} guards it.
 * Configurations must be channels-first: oneDNN gives wrong gradients otherwise.
 *
 * @param <N> the kind of network
 */
public final class Replicas<N extends Model> implements AutoCloseable {
    private final List<N> networks = new ArrayList<>();
    private final List<ExecutorService> threads = new ArrayList<>();

    private Replicas(Function<@Nullable INDArray, N> sharing, int wanted) {
        boolean gpu = Device.inUse().gpu();
        if (gpu && Nd4j.getExecutioner().type() != OpExecutioner.ExecutionerType.CUDA) {
            throw new InputException("ND4J could not start its CUDA backend. Check the driver and the libraries.");
        }
        // On a card the helpers would be cuDNN's, which the build leaves out.
        System.setProperty("org.eclipse.deeplearning4j.helpers.disable", Boolean.toString(gpu));
        Nd4j.getEnvironment().setMaxThreads(1);
        Nd4j.getEnvironment().setMaxMasterThreads(1);
        Nd4j.factory().blas().setMaxThreads(1);
        for (int index = 0; index < (gpu ? 1 : wanted); index++) {
            threads.add(Executors.newSingleThreadExecutor(Replicas::newThread));
            networks.add(joined(on(
                    index,
                    () -> sharing.apply(
                            networks.isEmpty() ? null : networks.get(0).params()))));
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

    /** Begins a configuration, and with the first one ND4J starts. */
    public static NeuralNetConfiguration.Builder configuring(long seed) {
        // ND4J would end the process without a word.
        if (Processor.lacksAvx2()) {
            throw new InputException(
                    "This processor lacks AVX2, which all but inspecting with a lean model needs. Use another computer, or enable AVX2 in the virtual machine.");
        }
        return new NeuralNetConfiguration.Builder().seed(nativeSeed(seed));
    }

    /** How many pictures to score at once: few enough for a core's cache, or enough to keep a card busy. */
    public static int scoringBatch() {
        return Device.inUse().gpu() ? 64 : 16;
    }

    /** ND4J would take a seed of zero from the clock. */
    static long nativeSeed(long seed) {
        return new SplittableRandom(seed).nextLong(1, Integer.MAX_VALUE);
    }

    private static Thread newThread(Runnable work) {
        var thread = new Thread(
                () -> {
                    // ND4J would deal its threads out among all cards, and only the first has been tried.
                    Nd4j.getAffinityManager().unsafeSetDevice(0);
                    if (!Device.inUse().gpu()) {
                        NativeOpsHolder.getInstance().getDeviceNativeOps().setOmpNumThreads(1);
                    }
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
                .mapToObj(index -> on(index % count(), () -> task.apply(networks.get(index % count()), index)))
                .toList();
        joined(CompletableFuture.allOf(results.toArray(CompletableFuture<?>[]::new)));
        return results.stream().<T>map(CompletableFuture::join).toList();
    }

    private <T> CompletableFuture<T> on(int thread, Supplier<T> work) {
        return CompletableFuture.supplyAsync(() -> ArrayKeeper.during(work), threads.get(thread));
    }

    private static <T> T joined(CompletableFuture<T> result) {
        try {
            return result.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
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
