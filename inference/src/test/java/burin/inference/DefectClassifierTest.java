package burin.inference;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import burin.domain.Candidate;
import burin.domain.Crops;
import burin.domain.Finding;
import burin.domain.ModelCard;
import burin.domain.Patch;
import burin.domain.Progress;
import burin.domain.Region;
import burin.inference.training.Floats;
import burin.inference.training.Replicas;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DefectClassifierTest {
    private static final Model MODEL = PlantedCrops.Trained.LEAN;
    private static final DefectClassifier CLASSIFIER = new DefectClassifier(MODEL);

    private final Random random = new Random(2);

    @AfterAll
    static void close() {
        CLASSIFIER.close();
    }

    private List<Candidate> candidates(String label, int count, boolean neighbour) {
        return IntStream.range(0, count)
                .mapToObj(index -> PlantedCrops.candidate(label, random, neighbour))
                .toList();
    }

    private static List<Finding> classify(List<Candidate> candidates) {
        return CLASSIFIER.classify(candidates, Progress.SILENT);
    }

    private static int hottest(Patch heatmap) {
        return IntStream.range(0, heatmap.pixels().length)
                .boxed()
                .max(Comparator.comparingInt(index -> heatmap.pixels()[index] & 0xff))
                .orElseThrow();
    }

    private static void assertHotAt(Finding finding, int x, int y, double within) {
        var heatmap = finding.heatmap();
        int hottest = hottest(heatmap);
        int column = hottest % heatmap.width();
        int row = hottest / heatmap.width();
        assertTrue(heatmap.at(column, row) > 180 * finding.probability());
        assertTrue(Math.hypot(column - x, row - y) <= within, "Hottest at " + column + ", " + row);
    }

    @Test
    void findsAndNamesUnseenDefects() {
        for (var type : List.of("dent", "hole", "pale")) {
            var findings = classify(candidates(type, 50, false));
            assertTrue(findings.stream().allMatch(finding -> finding.probability() > 0.5), type);
            assertTrue(
                    findings.stream()
                                    .filter(finding -> finding.type().equals(type))
                                    .count()
                            >= 47,
                    type);
        }
    }

    @Test
    void aHarmlessCandidateStaysImprobableAndColdBesideADefect() {
        for (var finding : classify(candidates(ModelCard.OK, 50, true))) {
            assertTrue(finding.probability() < 0.1);
            assertTrue((finding.heatmap().pixels()[hottest(finding.heatmap())] & 0xff) < 26);
        }
    }

    @Test
    void theHeatmapIsHottestAtTheDefect() {
        for (var finding : classify(candidates("hole", 20, false))) {
            assertEquals(PlantedCrops.SIDE, finding.heatmap().width());
            assertHotAt(finding, PlantedCrops.SIDE / 2, PlantedCrops.SIDE / 2, 10);
        }
    }

    @Test
    void dustIsImprobableWhateverItLooksLike() {
        var hole = PlantedCrops.candidate("hole", random);
        var finding = classify(List.of(new Candidate(hole.region(), hole.crops(), 2, true)))
                .get(0);
        assertEquals("dust", finding.type());
        assertTrue(finding.probability() <= 0.05);
    }

    @Test
    void findingsDependNeitherOnTheBatchNorOnOtherThreads() {
        var candidates = IntStream.range(0, 150)
                .mapToObj(index -> PlantedCrops.candidate(PlantedCrops.LABELS.get(index % 4), random))
                .toList();
        var alone = candidates.parallelStream()
                .map(candidate -> classify(List.of(candidate)).get(0))
                .toList();
        assertEquals(alone, classify(candidates));
    }

    @Test
    void aSavedModelScoresIdentically(@TempDir Path folder) {
        var file = folder.resolve("new model.model");
        MODEL.save(file);
        var candidates = candidates("dent", 20, true);
        try (var loaded = DefectClassifier.load(file)) {
            loaded.warmUp();
            assertEquals(MODEL.card(), loaded.card());
            assertEquals(classify(candidates), loaded.classify(candidates, Progress.SILENT));
        }
    }

    @Test
    void openCvAndDeeplearning4jGiveTheSameAnswers() {
        var views = candidates("dent", 3, true).stream()
                .map(candidate -> new LeanNetwork().strongestView(candidate.crops()))
                .toList();
        try (var first = new OpenCvEngine(MODEL);
                var second = new Nd4jEngine(MODEL)) {
            var one = first.answer(views).get(2);
            var other = second.answer(views).get(2);
            assertArrayEquals(other.features(), one.features(), 1e-3f);
            var heat = new byte[2][PlantedCrops.SIDE * PlantedCrops.SIDE];
            one.map().paint(views.get(2), 1, heat[0], PlantedCrops.SIDE);
            other.map().paint(views.get(2), 1, heat[1], PlantedCrops.SIDE);
            assertTrue(IntStream.range(0, heat[0].length)
                    .allMatch(at -> Math.abs((heat[0][at] & 0xff) - (heat[1][at] & 0xff)) <= 1));
        }
    }

    @Test
    void scoringCanBeCancelled() {
        var candidates = candidates("dent", 2, false);
        assertThrows(
                CancellationException.class,
                () -> CLASSIFIER.classify(candidates, (stage, fraction) -> {
                    throw new CancellationException();
                }));
    }

    @Test
    void inThePapersNetworkOneBadPartCondemnsALargeCandidate() {
        var card = PlantedCrops.untrained(Network.PAPER).card();
        var model = Model.of(card, darknessDetector());
        try (var paper = new DefectClassifier(model)) {
            var findings = paper.classify(
                    Stream.of(spot(260, 45, 150), spot(0, 0, 0))
                            .map(crops -> new Candidate(crops.area(), crops, 2, false))
                            .toList(),
                    Progress.SILENT);
            assertEquals("defect", findings.get(0).type());
            assertTrue(findings.get(0).probability() > 0.8);
            assertHotAt(findings.get(0), 260, 45, 9);
            assertTrue(findings.get(1).probability() < 0.2);
        }
    }

    /** Weights for the paper's network that pass dark spots through each layer's first filter. */
    private static float[] darknessDetector() {
        try (var replicas = Replicas.of(Network.PAPER.blueprint(2).configuration(1), 1)) {
            return replicas.onFirst(network -> {
                network.params().assign(0);
                for (int layer = 0; layer < 8; layer += 2) {
                    network.getParam(layer + "_W").slice(0).slice(0).assign(layer == 0 ? -1 / 9.0 : 1 / 9.0);
                }
                network.getParam("8_W").getColumn(0).assign(1);
                network.getParam("9_W").putScalar(0, 300);
                network.getParam("9_b").assign(-12);
                return Floats.of(network.params());
            });
        }
    }

    private static Crops spot(int x, int y, int depth) {
        int side = 320;
        var blank = new byte[side * side];
        var scan = new byte[side * side];
        for (int index = 0; index < scan.length; index++) {
            boolean inside = Math.hypot(index % side - x, Math.floorDiv(index, side) - y) < 5;
            blank[index] = (byte) 215;
            scan[index] = (byte) (215 - (inside ? depth : 0));
        }
        return new Crops(
                new Region(0, 0, side, side), new Patch(side, side, blank), new Patch(side, side, scan), null, 300);
    }
}
