package burin.imaging;

import static burin.imaging.OpenJob.plain;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import burin.domain.Candidate;
import burin.domain.Progress;
import burin.domain.Region;
import burin.domain.Tolerances;
import burin.domain.Zone;
import burin.sample.SimulatedJob;
import burin.sample.Subject;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DetectionTest {
    private static final Region HOLE = new Region(500, 300, 7, 7);

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(doubles = {4, 9, 14})
    void cellsAreNoDefects(double pitch) {
        try (var job = OpenJob.of(plain(1).withCellPitch(pitch).withFallOff(0.25), folder)) {
            assertEquals(List.of(), job.clearCandidates());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "hole, 500, 300, 4, 4",
        "dent, 500, 300, 12, 12",
        "missing, 500, 300, 9, 9",
        "spray, 500, 300, 70, 70",
        "pale, 300, 200, 150, 150",
        "excess, 300, 200, 200, 200",
        "offset, 500, 300, 90, 90",
        // Across the border between tiles, across the file's seam, and across the scan's start.
        "scratch, 900, 300, 220, 40",
        "hole, 1020, 300, 8, 8",
        "hole, 500, 796, 8, 8",
        "scratch, 500, 700, 30, 200",
        "hole, 500, 396, 8, 8"
    })
    void oneDefectIsOneTightCandidate(String type, int x, int y, int width, int height) {
        var truth = plain(2).withStart(0, 0.5).withDefect(type, new Region(x, y, width, height));
        try (var job = OpenJob.of(truth, folder)) {
            var candidates = job.clearCandidates();

            assertEquals(1, candidates.size(), candidates::toString);
            assertSameBox(truth.defects().get(0).region(), candidates.get(0).region());
        }
    }

    @Test
    void aScratchOfAFullTurnIsNotTakenForASensorColumn() {
        try (var job = OpenJob.of(plain(3).withDefect("scratch", new Region(600, 0, 3, 800)), folder)) {
            var candidates = job.clearCandidates();

            assertEquals(1, candidates.size(), candidates::toString);
            assertSameBox(
                    job.truth().defects().get(0).region(), candidates.get(0).region());
        }
    }

    @Test
    void candidatesAreTheSameOnAnyNumberOfThreads() {
        try (var job = OpenJob.of(plain(8).withDefectCount(12), folder)) {
            var byThreads = IntStream.of(1, 7)
                    .mapToObj(threads -> {
                        var pool = new ForkJoinPool(threads);
                        var task = pool.submit(() -> job.align().differences(Tolerances.DEFAULT, Progress.SILENT));
                        pool.shutdown();
                        return task.join().candidates();
                    })
                    .toList();

            assertTrue(byThreads.get(0).size() >= 12);
            assertEquals(byThreads.get(0), byThreads.get(1));
        }
    }

    @Test
    void boxesAreInTheFilesOwnPixels() {
        var truth = plain(4).withFileScale(2.5, 2.5).withDefect("hole", new Region(1500, 900, 25, 25));
        try (var job = OpenJob.of(truth, folder)) {
            var candidate = job.clearCandidates().get(0);
            var crops = candidate.crops();
            int middle = crops.side() / 2;

            assertSameBox(truth.defects().get(0).region(), candidate.region());
            assertEquals(2.5 * crops.side(), crops.area().width(), 4);
            assertTrue(crops.engraving().at(middle, middle) - crops.scan().at(middle, middle) > 50);
        }
    }

    @Test
    void aSpotOnOneRecordingIsDustAndOneOnBothIsNot() {
        var truth = plain(5).withRecordings(2).withDustCount(3).withDefect("hole", HOLE);
        try (var job = OpenJob.of(truth, folder)) {
            var candidates = job.clearCandidates();
            var lasting = candidates.stream().filter(each -> !each.dust()).toList();

            assertEquals(6, candidates.stream().filter(Candidate::dust).count());
            assertEquals(1, lasting.size());
            assertSameBox(HOLE, lasting.get(0).region());
        }
    }

    @Test
    void aBlurredRecordingCannotClearAHole() {
        var truth = plain(6).withSize(1200, 1600)
                .withRecordings(2)
                .withStart(1, 0)
                .withBlurredRecording(1, 0.05, 0.35)
                .withDefect("hole", new Region(500, 300, 5, 5));
        try (var job = OpenJob.of(truth, folder)) {
            var candidates = job.clearCandidates();

            assertEquals(1, candidates.size(), candidates::toString);
            assertFalse(candidates.get(0).dust());
            assertEquals(1, job.align().coverage().share());
        }
    }

    @Test
    void aFlatPartIsComparedWithANoisyPhotograph() {
        var truth = SimulatedJob.seeded(7)
                .withSubject(Subject.PHOTOGRAPHED_PART)
                .withSize(500, 400)
                .withDefect("hole", new Region(250, 200, 9, 9));
        try (var job = OpenJob.of(truth, folder)) {
            var candidates = job.clearCandidates();

            assertEquals(1, candidates.size(), candidates::toString);
            assertSameBox(truth.defects().get(0).region(), candidates.get(0).region());
        }
    }

    @Test
    void zonesAndTheSmallestDefectApply() {
        var ignore = new Zone(HOLE.grownBy(20), Zone.Kind.IGNORE);
        var halfIgnore = new Zone(HOLE.grownBy(20).movedBy(24, 0), Zone.Kind.IGNORE);
        var strict = new Zone(HOLE.grownBy(20), Zone.Kind.STRICT);
        try (var job = OpenJob.of(plain(8).withScanResolution(50).withDefect("hole", HOLE), folder)) {
            assertEquals(
                    0,
                    job.clearCandidates(new Tolerances(1, 0, List.of(ignore))).size());
            assertEquals(
                    1,
                    job.clearCandidates(new Tolerances(1, 0, List.of(halfIgnore)))
                            .size());
            assertEquals(
                    1, job.clearCandidates(new Tolerances(1, 0.1, List.of())).size());
            assertEquals(
                    0, job.clearCandidates(new Tolerances(1, 0.3, List.of())).size());
            assertTrue(job.clearCandidates(new Tolerances(1, 0.3, List.of(strict))).stream()
                    .anyMatch(candidate -> candidate.region().intersects(HOLE)));
        }
    }

    @Test
    void anyNumberOfThreadsGivesTheSameCandidates() throws Exception {
        try (var job = OpenJob.of(plain(9).withSize(2200, 1200).withDefectCount(15), folder)) {
            var one = candidatesWith(1, job);

            assertTrue(one.size() >= 15);
            assertEquals(one, candidatesWith(5, job));
        }
    }

    private static List<Candidate> candidatesWith(int threads, OpenJob job) throws Exception {
        var pool = new ForkJoinPool(threads);
        try {
            return pool.submit(() -> job.align().differences(Tolerances.DEFAULT, Progress.SILENT))
                    .get()
                    .candidates();
        } finally {
            pool.shutdown();
        }
    }

    private static void assertSameBox(Region wanted, Region found) {
        int slack = 3 + wanted.longerSide() / 8;
        assertTrue(
                wanted.grownBy(slack).contains(found) && found.grownBy(slack).contains(wanted),
                "wanted " + wanted + ", found " + found);
    }
}
