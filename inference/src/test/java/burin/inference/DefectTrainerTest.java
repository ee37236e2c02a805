package burin.inference;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import burin.domain.InputException;
import burin.domain.ModelCard;
import burin.domain.Patch;
import burin.domain.Progress;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DefectTrainerTest {
    private static final Patch DOT = new Patch(1, 1, new byte[1]);

    private static Example example(String label, int group) {
        return new Example(new View(DOT, DOT, 0, 0, 1, 1), label, "cylinder " + group);
    }

    private static Set<String> groups(List<Example> examples) {
        return examples.stream().map(Example::group).collect(Collectors.toSet());
    }

    private static String refusal(int harmless, int defects, int groups) {
        var trainer = new DefectTrainer(Network.LEAN);
        var crops = PlantedCrops.candidate("hole", new Random(1)).crops();
        for (int index = 0; index < harmless + defects; index++) {
            trainer.add(crops, index < harmless ? "ok" : "hole", "cylinder " + index % groups);
        }
        return assertThrows(
                        InputException.class,
                        () -> trainer.train(PlantedCrops.settings(1), epoch -> {}, Progress.SILENT))
                .getMessage();
    }

    @Test
    void theSeedDecidesTheModel() {
        var trainer = PlantedCrops.trainer(Network.LEAN, 200);
        var epochs = new ArrayList<Integer>();
        var card = trainer.train(PlantedCrops.settings(2), epoch -> epochs.add(epoch.number()), Progress.SILENT)
                .card();
        var other = trainer.train(
                        new DefectTrainer.Settings(2, 5, true, "Planted spots."), epoch -> {}, Progress.SILENT)
                .card();

        assertEquals(
                card,
                trainer.train(PlantedCrops.settings(2), epoch -> {}, Progress.SILENT)
                        .card());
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
        assertTrue(refusal(50, 50, 2).contains("only 2 of the 3 cylinders"));
    }

    @Test
    void noGroupIsInTwoPartsAndNoPartIsEmpty() {
        var random = new Random(3);
        for (int trial = 0; trial < 200; trial++) {
            int count = random.nextInt(3, 30);
            var examples = IntStream.range(0, count)
                    .boxed()
                    .flatMap(group -> Collections.nCopies(1 << random.nextInt(8), example("ok", group)).stream())
                    .toList();
            var split = Split.of(examples, trial);
            var parts = List.of(split.training(), split.validation(), split.test());
            assertTrue(parts.stream().noneMatch(List::isEmpty));
            assertEquals(examples.size(), parts.stream().mapToInt(List::size).sum());
            assertEquals(
                    count, parts.stream().mapToInt(part -> groups(part).size()).sum());
        }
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
        assertEquals(2, evaluation.bestTemperature(), 1e-9);
        assertEquals(new ModelCard.Metrics(10, 9, 0, 1, 9), evaluation.metrics(2));
    }
}
