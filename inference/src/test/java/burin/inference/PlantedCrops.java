package burin.inference;

import burin.domain.Candidate;
import burin.domain.Crops;
import burin.domain.ModelCard;
import burin.domain.Patch;
import burin.domain.Progress;
import burin.domain.Region;
import java.util.List;
import java.util.Random;

/** Crops of a noisy edge with a known mark in the middle and, now and then, a neighbour that must not count. */
final class PlantedCrops {
    static final List<String> LABELS = List.of(ModelCard.OK, "dent", "hole", "pale");
    static final int SIDE = 160;
    static final DefectTrainer.Source SOURCE = DefectTrainer.Source.simulated("Planted spots.");

    private PlantedCrops() {}

    static Candidate candidate(String label, Random random) {
        return candidate(label, random, random.nextInt(3) == 0);
    }

    static Candidate candidate(String label, Random random, boolean neighbour) {
        int extent = label.equals("pale") || (label.equals(ModelCard.OK) && random.nextInt(4) == 0)
                ? random.nextInt(50, 110)
                : random.nextInt(5, 10);
        int edge = random.nextInt(20, SIDE / 2 - 8);
        double contrast = random.nextDouble(40, 110);
        var engraving = new byte[SIDE * SIDE];
        var scan = new byte[SIDE * SIDE];
        for (int index = 0; index < scan.length; index++) {
            double x = index % SIDE + 0.5 - SIDE / 2.0;
            double y = Math.floorDiv(index, SIDE) + 0.5 - SIDE / 2.0;
            int tone = index % SIDE < edge ? 45 : 170;
            double change = x * x + y * y > extent * extent / 4.0
                    ? 0
                    : switch (label) {
                        case "hole" -> -contrast;
                        case "dent" -> Math.signum(x) * contrast * 0.7;
                        case "pale" -> 20;
                        default -> 0;
                    };
            if (neighbour && (x - 16) * (x - 16) + (y - 13) * (y - 13) < 12) {
                change -= contrast;
            }
            engraving[index] = (byte) tone;
            scan[index] = (byte) Math.max(0, Math.min(255, tone + change + random.nextInt(-7, 8)));
        }
        var area = new Region(0, 0, SIDE, SIDE);
        var crops = new Crops(area, new Patch(SIDE, SIDE, engraving), new Patch(SIDE, SIDE, scan), null, extent);
        return new Candidate(new Region((SIDE - extent) / 2, (SIDE - extent) / 2, extent, extent), crops, 2, false);
    }

    /** Half of the examples are harmless. */
    static DefectTrainer trainer(Network network, int examples) {
        var trainer = new DefectTrainer(network);
        var random = new Random(1);
        for (int index = 0; index < examples; index++) {
            var label = LABELS.get(index % 2 == 0 ? 0 : random.nextInt(1, LABELS.size()));
            var candidate = network == Network.LEAN ? candidate(label, random) : candidate(label, random, false);
            trainer.add(candidate.crops(), label, "cylinder " + index / 10);
        }
        return trainer;
    }

    static Model train(DefectTrainer trainer, DefectTrainer.Settings settings) {
        return trainer.train(settings, SOURCE, epoch -> {}, Progress.SILENT);
    }

    /** With random weights and biases. */
    static Model untrained(Network network) {
        var labels = network == Network.LEAN ? LABELS : List.of(ModelCard.OK, DefectTrainer.ANY_DEFECT);
        var none = new ModelCard.Metrics(0, 0, 0, 0, 0);
        var training = new ModelCard.Training("None.", true, "", 0, 0, 0, "adam", "", List.of());
        var blueprint = network.blueprint(labels.size());
        var weights = new float[blueprint.parameterCount()];
        var random = new Random(1);
        for (var layer : blueprint.layers()) {
            for (int index = layer.start(); index < layer.end(); index++) {
                weights[index] = (float) random.nextGaussian(0, Math.sqrt(2.0 * layer.outputs() / layer.weightCount()));
            }
        }
        return Model.of(
                new ModelCard(
                        "",
                        network.id(),
                        labels,
                        network.architecture().preprocessing(),
                        1.5,
                        0.5,
                        training,
                        none,
                        none),
                weights);
    }

    /** Trained once for all tests. */
    static final class Trained {
        static final Model LEAN = train(trainer(Network.LEAN, 1500), DefectTrainer.Settings.of(6, 0));

        private Trained() {}
    }
}
