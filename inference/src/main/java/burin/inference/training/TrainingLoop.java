package burin.inference.training;

import burin.domain.InputException;
import burin.domain.Progress;
import burin.inference.training.Checkpoint.Position;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import org.deeplearning4j.nn.api.Model;
import org.jspecify.annotations.Nullable;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;

/**
 * Trains any network with one input and one output; the updaters and regularisation of its configuration are ignored.
 * Each batch is dealt out among the replicas and their gradients are added in a fixed order, so the result depends on
 * the number of replicas but not on the machine's cores. Batch normalisation sees each replica's share alone.
 *
 * @param <T> what names one example
 */
public final class TrainingLoop<T> {
    private static final Duration BETWEEN_CHECKPOINTS = Duration.ofSeconds(20);

    private final Replicas<?> replicas;
    private final Plan plan;
    private final Function<List<T>, Batch> loader;
    private final List<Block> blocks;
    private final List<Block> statistics;
    private final Map<Block, Double> penalties = new LinkedHashMap<>();
    private final Optimizer optimizer;
    private Position position = Position.START;
    private double leastLoss;
    private @Nullable Path checkpoint;
    private long lastCheckpoint = System.nanoTime();

    /** The seed decides the order of the examples and the dropout; the first weights come from the configuration's. */
    public record Plan(int epochs, int batchSize, OptimizerChoice optimizer, Schedule schedule, long seed) {
        public Plan {
            if (epochs < 1 || batchSize < 1) {
                throw new InputException("Training needs at least one epoch and one example in a batch.");
            }
        }
    }

    /**
     * A finished epoch.
     *
     * @param number counted from 1
     * @param seconds spent on steps since the training began, without the listener's time
     */
    public record Epoch(int number, double meanLoss, double seconds) {}

    /** The loader is called from several threads. */
    public TrainingLoop(Replicas<?> replicas, Plan plan, Function<List<T>, Batch> loader) {
        this.replicas = replicas;
        this.plan = plan;
        this.loader = loader;
        blocks = replicas.onFirst(Block::of);
        statistics = blocks.stream().filter(Block::statistic).toList();
        optimizer = replicas.onFirst(
                network -> plan.optimizer().kind().start(plan.optimizer(), network, blocks, plan.batchSize()));
    }

    /** Every example once in each epoch, in a new order. */
    public static <T> Function<Random, List<T>> shuffled(List<T> examples) {
        return random -> {
            var order = new ArrayList<>(examples);
            Collections.shuffle(order, random);
            return order;
        };
    }

    /** Descends as if half of {@code strength} times the block's squared length were added to the mean loss. */
    public TrainingLoop<T> withL2(String block, double strength) {
        penalties.put(
                blocks.stream()
                        .filter(one -> one.name().equals(block))
                        .findFirst()
                        .orElseThrow(),
                strength);
        return this;
    }

    /** A filter aims at a loss of zero, and would overshoot for ever where smoothed targets allow only this one. */
    public TrainingLoop<T> withLeastLoss(double least) {
        leastLoss = least;
        return this;
    }

    /**
     * Goes on from this file if it exists, and writes it now and then, on cancellation and at the end. The listener
     * does not hear again of the epochs before it.
     */
    public TrainingLoop<T> withCheckpoint(@Nullable Path file) {
        checkpoint = file;
        if (file != null && Files.exists(file)) {
            position = replicas.onFirst(network -> {
                var saved = Checkpoint.load(file, (int) network.numParams(), optimizer.state().length);
                Floats.assign(network.params(), saved.weights());
                optimizer.restore(saved.optimizerState());
                return saved.position();
            });
        }
        return this;
    }

    /**
     * Trains, and returns the seconds spent on steps.
     *
     * @param order draws an epoch's examples, depending on nothing but the generator
     * @param listener may use the replicas, for example to validate
     * @throws DivergedException if the loss diverges
     */
    public double run(Function<Random, List<T>> order, Consumer<Epoch> listener, Progress progress) {
        try {
            while (position.epoch() < plan.epochs()) {
                var examples = order.apply(new Random(seed(-1 - position.epoch(), 0)));
                finishEpoch(examples, progress);
                listener.accept(
                        new Epoch(position.epoch() + 1, position.lossSum() / examples.size(), position.seconds()));
                position = position.nextEpoch();
            }
        } catch (CancellationException e) {
            saveCheckpoint();
            throw e;
        }
        saveCheckpoint();
        return position.seconds();
    }

    /** The memory that the optimizer keeps between steps. */
    public long optimizerBytes() {
        return replicas.onFirst(network -> (long) optimizer.state().length * Float.BYTES);
    }

    private void finishEpoch(List<T> examples, Progress progress) {
        while (position.examples() < examples.size()) {
            long start = System.nanoTime();
            int from = position.examples();
            int to = (int) Math.min(examples.size(), (long) from + plan.batchSize());
            double done = (position.epoch() + (from + to) / 2.0 / examples.size()) / plan.epochs();
            double loss = learn(examples.subList(from, to), plan.schedule().pace(done));
            requireFinite(loss);
            position = position.after(to - from, loss, (System.nanoTime() - start) / 1e9);
            if (System.nanoTime() - lastCheckpoint > BETWEEN_CHECKPOINTS.toNanos()) {
                saveCheckpoint();
            }
            progress.report(
                    Progress.Stage.TRAINING, (position.epoch() + (double) to / examples.size()) / plan.epochs());
        }
        // The loss is clipped, so it can stay finite while the weights do not.
        requireFinite(replicas.onFirst(network -> network.params().sumNumber().doubleValue()));
    }

    private double learn(List<T> batch, double pace) {
        // Batch normalisation needs two examples to have a spread.
        int parts = Math.max(1, Math.min(replicas.count(), batch.size() / 2));
        var gradients = new INDArray[parts];
        double loss = meanLoss(batch, parts, (network, share) -> {
            double shareLoss = Passes.backward(network, share.batch());
            gradients[share.index()] = flat(network.getGradientsViewArray());
            return shareLoss;
        });
        replicas.onFirst(network -> {
            var weights = flat(network.params());
            var sum = gradients[0];
            for (int part = 1; part < parts; part++) {
                sum.addi(gradients[part]);
            }
            for (var block : statistics) {
                // These slots hold no gradient, but the change that each replica's share asks for.
                var change = block.in(sum);
                block.in(weights).subi(change.divi(parts));
                change.assign(0);
            }
            penalties.forEach(
                    (block, strength) -> block.in(sum).addi(block.in(weights).mul(strength * batch.size())));
            optimizer.step(new Optimizer.Step(
                    weights, sum, batch.size(), excess(loss), position.steps(), pace, () -> loader.apply(batch)));
            return weights;
        });
        optimizer.review(() ->
                excess(meanLoss(batch, parts, (network, share) -> Passes.trainingLoss(network, share.batch()))));
        return loss;
    }

    private double excess(double loss) {
        return Math.max(0, loss - leastLoss);
    }

    private record Share(int index, Batch batch) {}

    private double meanLoss(List<T> batch, int parts, ToDoubleBiFunction<Model, Share> pass) {
        int size = batch.size();
        var sums = replicas.map(parts, (network, part) -> {
            var examples = batch.subList(part * size / parts, (part + 1) * size / parts);
            // Dropout draws from the thread's generator.
            Nd4j.getRandom().setSeed(seed(position.steps(), part));
            return pass.applyAsDouble(network, new Share(part, loader.apply(examples))) * examples.size();
        });
        return sums.stream().mapToDouble(Double::doubleValue).sum() / size;
    }

    private long seed(int step, int part) {
        long base = new SplittableRandom(plan.seed()).nextLong();
        return Replicas.nativeSeed(base + ((long) step << Integer.SIZE) + part);
    }

    private static INDArray flat(INDArray vector) {
        return vector.reshape(vector.length());
    }

    private void saveCheckpoint() {
        if (checkpoint != null) {
            new Checkpoint(position, replicas.weights(), replicas.onFirst(network -> optimizer.state()))
                    .save(checkpoint);
        }
        lastCheckpoint = System.nanoTime();
    }

    private void requireFinite(double value) {
        if (!Double.isFinite(value)) {
            throw new DivergedException(position.epoch() + 1);
        }
    }
}
