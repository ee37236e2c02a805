package burin.imaging;

import static burin.imaging.OpenJob.plain;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import burin.domain.MatchingPoint;
import burin.domain.Orientation;
import burin.domain.Polarity;
import burin.domain.Region;
import burin.sample.FileTones;
import burin.sample.ResolutionTags;
import burin.sample.SimulatedJob;
import burin.sample.Subject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class RegistrationTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(Orientation.class)
    void findsOrientationPolarityAndStart(Orientation orientation) {
        var polarity = Polarity.values()[orientation.ordinal() / 2 % 2];
        double start = 0.05 + 0.12 * orientation.ordinal();
        var truth = plain(orientation.ordinal())
                .withOrientation(orientation)
                .withPolarity(polarity)
                .withWobble(1)
                .withStart(0, start);
        try (var job = OpenJob.of(truth, folder)) {
            var aligned = job.align();
            var alignment = aligned.alignments().get(0);

            assertEquals(orientation, alignment.orientation());
            assertEquals(polarity, alignment.polarity());
            assertEquals(360 * start, alignment.startDegrees(), 4);
            assertEquals(1, aligned.coverage().share());
            // On so small a design some rows hold only a bar code, along which no shift shows.
            assertWithin(0.6, job, aligned);
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {21, 22, 23, 24})
    void anyPlacementIsRecovered(long seed) {
        var random = new SplittableRandom(seed);
        var orientation = Orientation.values()[random.nextInt(Orientation.values().length)];
        var truth = plain(seed)
                .withOrientation(orientation)
                .withPolarity(Polarity.values()[random.nextInt(2)])
                .withFileScale(random.nextDouble(0.6, 1.6), random.nextDouble(0.6, 1.6))
                .withScaleError(random.nextDouble(-0.01, 0.01), random.nextDouble(-0.01, 0.01))
                .withWobble(random.nextDouble(3))
                .withStart(0, random.nextDouble());
        try (var job = OpenJob.of(truth, folder)) {
            var aligned = job.align();
            assertEquals(orientation, aligned.alignments().get(0).orientation());
            assertWithin(1, job, aligned);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.3, 0.75, 3})
    void findsTheScaleWithoutTags(double fileScale) {
        var truth = plain(11)
                .withFileScale(fileScale, fileScale)
                .withResolutionTags(ResolutionTags.ABSENT, ResolutionTags.ABSENT)
                .withScaleError(0, 0)
                .withTurns(1.4);
        try (var job = OpenJob.of(truth, folder)) {
            var aligned = job.align();

            assertEquals(1 / fileScale, aligned.alignments().get(0).scaleX(), 0.005 / fileScale);
            assertEquals(2, aligned.alignments().size());
            assertPrecise(job, aligned);
        }
    }

    @Test
    void followsEightPixelsOfWobbleOnAOneBitFileWithUnequalResolution() {
        var truth = plain(12)
                .withSize(1400, 1600)
                .withFileTones(FileTones.LINE_ART)
                .withFileScale(2, 1.3)
                .withWobble(8)
                .withScaleError(0.01, -0.01);
        try (var job = OpenJob.of(truth, folder)) {
            assertPrecise(job, job.align());
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.03, 0.28, 0.55, 0.9})
    void tellsTheCopiesOfAStepAndRepeatApart(double start) {
        var truth = plain(13).withSize(1500, 1500).withCopies(3, 6).withStart(0, start);
        try (var job = OpenJob.of(truth, folder)) {
            var aligned = job.align();

            assertFalse(aligned.alignments().get(0).ambiguous());
            assertPrecise(job, aligned);
        }
    }

    @Test
    void fineRepeatedContentDoesNotOutvoteTheMark() {
        for (int around : new int[] {4, 7}) {
            var truth = plain(3).withSize(4000, 2250).withCopies(2, around).withStart(0, 0.45);
            try (var job = OpenJob.of(truth, folder.resolve("copies-" + around))) {
                var alignment = job.align().alignments().get(0);

                assertFalse(alignment.ambiguous());
                assertEquals(0.45 * 360, alignment.startDegrees(), 4);
            }
        }
    }

    @Test
    void alignsANearlyBlankCylinderWithoutStretchingItsNoise() {
        var truth = plain(14).withSize(2400, 1600).withSparseCoverage(0.003).withNoise(0.02);
        try (var job = OpenJob.of(truth, folder)) {
            var aligned = job.align();
            var after = aligned.alignments().get(0).stretch().after();
            int light = IntStream.range(190, 256).map(after::get).sum();
            int all = after.stream().mapToInt(Integer::intValue).sum();

            assertTrue(light > 0.98 * all, light + " of " + all + " pixels stay light");
            assertEquals(1, aligned.coverage().share());
            assertEquals(List.of(), job.clearCandidates());
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"PRESS_PROOF", "PHOTOGRAPHED_PART", "BINARISED_PART"})
    void alignsASmallFlatPairThatIsShiftedByATenth(Subject subject) {
        var truth = SimulatedJob.seeded(15)
                .withSubject(subject)
                .withSize(300, 300)
                .withPlacement(0.1, -0.1, 1)
                .withDefectCount(0);
        try (var job = OpenJob.of(truth, folder)) {
            var aligned = job.align();
            var found = aligned.inScanFile(
                    0, job.engraving().width() / 2.0, job.engraving().height() / 2.0);
            var wanted = truth.scanPoint(
                    0, job.engraving().width() / 2.0, job.engraving().height() / 2.0);

            assertEquals(0, Math.hypot(found.x() - wanted.x(), found.y() - wanted.y()), 0.7);
            assertTrue(aligned.coverage().share() > 0.6);
        }
    }

    @Test
    void matchingPointsDecideTheCopy() {
        var truth = plain(16).withSize(1500, 1500).withCopies(2, 8).withOrientation(Orientation.QUARTER_TURN_LEFT);
        int copy = truth.firstCopy().height();
        var hints = new ArrayList<MatchingPoint>();
        for (int[] point : new int[][] {{300, 100}, {1200, 600}, {700, 1100}}) {
            var seen = truth.scanPoint(0, point[0], point[1] + copy);
            hints.add(new MatchingPoint(0, point[0], point[1], seen.x() + 2, seen.y() - 2));
        }
        try (var job = OpenJob.of(truth, folder)) {
            var found = job.align(hints).inScanFile(0, 700, 500);
            var wanted = truth.scanPoint(0, 700, 500 + copy);

            assertEquals(0, Math.hypot(found.x() - wanted.x(), found.y() - wanted.y()), 1.5);
        }
    }

    private static void assertPrecise(OpenJob job, AlignedJob aligned) {
        assertWithin(0.4, job, aligned);
    }

    /** Compares the warp with the simulator's wherever the engraving has an edge. */
    private static void assertWithin(double pixels, OpenJob job, AlignedJob aligned) {
        double toFileX = (double) job.engraving().width() / aligned.gridWidth();
        double toFileY = (double) job.engraving().height() / aligned.gridHeight();
        var errors = new ArrayList<Double>();
        int atSeam = 0;
        for (int y = 20; y < aligned.gridHeight(); y += 31) {
            for (int x = 20; x < aligned.gridWidth(); x += 31) {
                var around = aligned.expected(0, new Region(x - 4, y - 4, 9, 9));
                var greys =
                        IntStream.range(0, 81).map(i -> around.at(i % 9, i / 9)).summaryStatistics();
                if (greys.getMax() - greys.getMin() > 50) {
                    var found = aligned.inScanFile(0, x * toFileX, y * toFileY);
                    var wanted = job.truth().scanPoint(0, x * toFileX, y * toFileY);
                    double error = Math.hypot(found.x() - wanted.x(), found.y() - wanted.y());
                    // Near the scan's start, a point may be read one turn later.
                    if (Math.abs(error / aligned.gridHeight() - 1) < 0.02) {
                        atSeam++;
                    } else {
                        errors.add(error);
                    }
                }
            }
        }
        double rms = Math.sqrt(errors.stream().mapToDouble(e -> e * e).average().orElseThrow());
        assertTrue(errors.size() > 5 * atSeam && rms < pixels, "RMS " + rms + " over " + errors.size() + " points");
    }
}
