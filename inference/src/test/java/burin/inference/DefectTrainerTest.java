package burin.inference;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import burin.domain.InputException;
import burin.domain.ModelCard;
import burin.domain.Patch;
import burin.domain.Progress;
import burin.inference.DefectTrainer.Settings;
import burin.inference.training.OptimizerChoice;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DefectTrainerTest {
    private static final Patch DOT = new Patch(1, 1, new byte[1]);

    private static Example example(String label, int group) {
        return new Example(new View(DOT, DOT, 0, 0, 1, 1), label, "cylinder " + group);
    }

    private static String refusal(int harmless, int defects, int groups) {
        var trainer = new DefectTrainer(Network.LEAN);
        var crops = PlantedCrops.candidate("hole", new Random(1)).crops();
        for (int index = 0; index < harmless + defects; index++) {
            trainer.add(crops, index < harmless ? "ok" : "hole", "cylinder " + index % groups);
        }
        return assertThrows(InputException.class, () -> PlantedCrops.train(trainer, Settings.of(1, 0)))
                .getMessage();
    }

    @Test
    void theSeedDecidesTheModel() {
        var trainer = PlantedCrops.trainer(Network.LEAN, 200);
        var epochs = new ArrayList<Integer>();
        var card = trainer.train(
                        Settings.of(2, 0), PlantedCrops.SOURCE, epoch -> epochs.add(epoch.number()), Progress.SILENT)
                .card();
        var other = PlantedCrops.train(trainer, Settings.of(2, 5)).card();

        assertEquals(card, PlantedCrops.train(trainer, Settings.of(2, 0)).card());
        assertNotEquals(card.id(), other.id());
        assertEquals(card.training().dataHash(), other.training().dataHash());
        assertEquals(List.of(1, 2), epochs);
        assertEquals(PlantedCrops.LABELS, card.labels());
        assertEquals(
                List.of(160, 20, 20),
                List.of(
                        card.training().examples(),
                        card.validation().examples(),
                        card.test().examples()));
    }

    @Test
    void tooFewLabelsAreRefusedPlainly() {
        assertTrue(refusal(0, 0, 1).contains("0 defects and 0 harmless"));
        assertTrue(refusal(0, 80, 8).contains("80 defects and 0 harmless"));
        assertTrue(refusal(80, 4, 8).contains("at least 10 of each"));
        assertTrue(refusal(50, 50, 2).contains("only 2 of the 3 designs"));
    }

    @Test
    void aModelGoesOnFromAnotherWithFewerTypes() {
        var trainer = new DefectTrainer(Network.LEAN);
        var random = new Random(4);
        for (int index = 0; index < 100; index++) {
            var label = List.of("ok", "hole", "pale").get(index % 3);
            trainer.add(PlantedCrops.candidate(label, random).crops(), label, "design " + index / 5);
        }
        var start = PlantedCrops.Trained.LEAN;
        var card = PlantedCrops.train(trainer, new Settings(1, 0, OptimizerChoice.parse("sgd:rate=1e-9"), start, null))
                .card();

        assertEquals(start.card().id(), card.training().start());
        assertEquals(1, card.test().accuracy());
        assertEquals(1, card.test().typeAccuracy());
    }

    @Test
    void twoClassesAreDrawnEquallyOften() {
        var examples = IntStream.range(0, 1000)
                .mapToObj(index -> example(index < 50 ? "defect" : "ok", index))
                .toList();
        var epoch = new Balance(examples).epoch(new Random(1));
        assertEquals(1000, epoch.size());
        assertEquals(500, epoch.stream().filter(Example::defect).count());
    }

    @Test
    void calibrationUndoesOverconfidence() {
        // Odds of 81 to 1 that come true 9 times in 10 need their logarithm halved.
        var examples = IntStream.range(0, 10)
                .mapToObj(index -> example(index == 0 ? "ok" : "defect", 0))
                .toList();
        var answers = Collections.nCopies(10, new Logits((float) Math.log(81)));
        var evaluation = new Evaluation(examples, answers, List.of("ok", "defect"));
        var calibration = Calibration.fittedTo(evaluation);
        assertEquals(
                0.9,
                evaluation.shiftedBy(calibration).answers().get(0).defectProbability(calibration.temperature()),
                0.005);
        assertEquals(new ModelCard.Metrics(10, 9, 0, 1, 9), evaluation.metrics(2));
    }

    @Test
    void calibrationRestoresTheShareOfDefects() {
        var examples = IntStream.range(0, 1000)
                .mapToObj(index -> example(index < 200 ? "defect" : "ok", 0))
                .toList();
        var calibration = Calibration.fittedTo(
                new Evaluation(examples, Collections.nCopies(1000, new Logits(0)), List.of("ok", "defect")));
        var output = Network.PAPER.blueprint(2).output();
        var weights = new float[output.end()];
        calibration.applyTo(weights, output);
        assertEquals(0.2, new Logits(output.biases(weights)).defectProbability(calibration.temperature()), 0.01);
    }
}
