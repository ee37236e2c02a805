package burin.inspection;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import burin.domain.Decision;
import burin.domain.Doubt;
import burin.domain.InputException;
import burin.domain.Orientation;
import burin.domain.Progress;
import burin.domain.Recipe;
import burin.domain.Region;
import burin.domain.Rescan;
import burin.domain.Review;
import burin.domain.Shape;
import burin.domain.SignOff.Outcome;
import burin.domain.StoredFinding;
import burin.domain.Verdict;
import burin.domain.Zone;
import burin.inspection.records.MovedFiles;
import burin.inspection.reports.Terms;
import burin.sample.SampleJob;
import burin.sample.SimulatedJob;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InspectorTest {
    private static final Region HOLE = new Region(300, 400, 10, 10);
    private static final SimulatedJob CLEAN = SampleJob.simulation()
            .withSize(900, 700)
            .withRecordings(1)
            .withDefectCount(0)
            .withDustCount(0);
    private static final SimulatedJob HOLED = CLEAN.withDefect("hole", HOLE);

    private final Path job;
    private final Workspace workspace;
    private final Inspector inspector;
    private final Reviews reviews;

    InspectorTest(@TempDir Path folder) {
        job = folder.resolve("4711");
        workspace = Workspace.open(folder.resolve("workspace"));
        inspector = new Inspector(workspace, null);
        reviews = workspace.reviews();
    }

    @AfterEach
    void close() {
        inspector.close();
        workspace.close();
    }

    @Test
    void aHoleIsStoredWithHashesAndCropsThatOutliveTheScan() throws Exception {
        var review = inspect(HOLED);
        var scan = job.resolve("scan.tif");
        var hash = HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(scan)));
        Files.delete(scan);

        assertTrue(
                isTheHole(review.findings().get(0)) && review.findings().get(0).probable());
        assertEquals(hash, review.inspection().hashes().get(1));
        var crops = reviews.pictures(review, 1).candidate().crops();
        int centre = crops.side() / 2;
        assertTrue(crops.engraving().at(centre, centre) - crops.scan().at(centre, centre) > 60);
        assertThrows(InputException.class, () -> ReopenedJob.open(workspace, review.inspection(), Progress.SILENT));
    }

    @Test
    void orientationIsConfirmedOnceAndAMirroredCylinderStillStops() {
        var first = inspect(CLEAN);
        assertEquals(List.of(Doubt.UNCONFIRMED_ORIENTATION), first.openDoubts());

        assertEquals(List.of(), reviews.confirmOrientation(first, "tester").openDoubts());

        assertEquals(
                List.of(), inspect(CLEAN.withOrientation(Orientation.HALF_TURN)).openDoubts());
        assertEquals(
                List.of(Doubt.DIFFERENT_ORIENTATION),
                inspect(CLEAN.withOrientation(Orientation.MIRRORED_LEFT_RIGHT)).openDoubts());
    }

    @Test
    void releaseIsDecidedOnWhatIsStoredNotOnWhatTheCallerSaw() {
        var review = reviews.confirmOrientation(inspect(HOLED), "tester");
        for (var finding : review.findings()) {
            review = reviews.judge(review, finding.number(), Decision.OK, null, "tester");
        }
        var seenOk = review;
        assertEquals(Verdict.OK, seenOk.verdict());

        reviews.judge(reviews.newest("4711"), 1, Decision.NOT_OK, null, "colleague");
        assertThrows(
                InputException.class, () -> reviews.signOff(seenOk, Outcome.RELEASE, "", "tester", new Terms("en")));

        reviews.judge(seenOk, 1, Decision.OK, null, "colleague");
        assertEquals(
                Outcome.RELEASE,
                reviews.signOff(seenOk, Outcome.RELEASE, "", "tester", new Terms("en"))
                        .signOff()
                        .outcome());

        inspect(CLEAN.withBlankRecording(0));
        assertThrows(
                InputException.class, () -> reviews.signOff(seenOk, Outcome.RELEASE, "", "tester", new Terms("en")));
        assertEquals(Verdict.NOT_INSPECTED, reviews.newest("4711").verdict());
    }

    @Test
    void aConfirmedDefectIsNotLostByLooseningTheRecipeAndInspectingAgain() {
        var first = reviews.confirmOrientation(inspect(HOLED), "tester");
        reviews.judge(first, 1, Decision.NOT_OK, null, "tester");
        workspace
                .recipes()
                .save(
                        "default",
                        1,
                        5,
                        first.inspection().compared().presentations().get(0),
                        "tester");

        for (int again = 0; again < 2; again++) {
            var later = run(inspector, Progress.SILENT).review();
            assertEquals(List.of(), later.findings());
            assertEquals(List.of(Doubt.EARLIER_DEFECT), later.openDoubts());
        }

        reviews.acknowledge(reviews.newest("4711"), List.of(Doubt.EARLIER_DEFECT), "tester");
        assertEquals(Verdict.OK, run(inspector, Progress.SILENT).review().verdict());
    }

    @Test
    void aReleaseLapsesWhenADefectIsFoundAfterIt() {
        var review = reviews.confirmOrientation(inspect(HOLED), "tester");
        for (var finding : review.findings()) {
            review = reviews.judge(review, finding.number(), Decision.OK, null, "tester");
        }
        reviews.signOff(review, Outcome.RELEASE, "", "tester", new Terms("en"));
        assertTrue(reviews.search("", 1).get(0).settled());

        reviews.judge(review, 1, Decision.NOT_OK, null, "colleague");

        assertFalse(reviews.search("", 1).get(0).settled());
    }

    @Test
    void aJobThatIsCopiedAgainIsKnownButItsRescanIsNot() {
        var folder = new JobFolder(job);
        long first = inspect(CLEAN).id();

        CLEAN.writeImages(job, Progress.SILENT);
        assertEquals(
                first, folder.alreadyInspected(reviews, "default").orElseThrow().id());

        HOLED.writeImages(job, Progress.SILENT);
        assertTrue(folder.alreadyInspected(reviews, "default").isEmpty());
    }

    @Test
    void aScanOfAnotherDesignIsNotInspected() throws IOException {
        var other = job.resolveSibling("other");
        SimulatedJob.seeded(21).withSize(900, 700).withRecordings(1).writeImages(other, Progress.SILENT);
        CLEAN.writeImages(job, Progress.SILENT);
        Files.copy(other.resolve("scan.tif"), job.resolve("scan.tif"), StandardCopyOption.REPLACE_EXISTING);

        assertNotInspected("scan.tif", run(inspector, Progress.SILENT));
    }

    @Test
    void aTruncatedScanIsNotInspected() throws IOException {
        CLEAN.writeImages(job, Progress.SILENT);
        var bytes = Files.readAllBytes(job.resolve("scan.tif"));
        Files.write(job.resolve("scan.tif"), Arrays.copyOf(bytes, bytes.length / 2));

        assertNotInspected("scan.tif", run(inspector, Progress.SILENT));
    }

    @Test
    void aDamagedModelIsNotACleanCylinder() throws IOException {
        CLEAN.writeImages(job, Progress.SILENT);

        try (var broken = new Inspector(workspace, Files.writeString(job.resolveSibling("bad.model"), "nonsense"))) {
            assertNotInspected("bad.model", run(broken, Progress.SILENT));
        }
    }

    @Test
    void anUnknownRecipeIsNotReplacedByAnother() throws IOException {
        CLEAN.writeImages(job, Progress.SILENT);
        Files.writeString(job.resolve("job.properties"), "recipe=fine");

        assertNotInspected("fine", run(inspector, Progress.SILENT));
    }

    @Test
    void ourOwnFaultIsStoredAndLogged() throws IOException {
        CLEAN.writeImages(job, Progress.SILENT);

        var result = run(inspector, failingAt(Progress.Stage.COMPARING, new IllegalStateException("planted")));

        assertTrue(result.ourFault());
        assertEquals(Verdict.NOT_INSPECTED, reviews.newest("4711").verdict());
        assertTrue(Files.readString(workspace.faultLog().file()).contains("planted"));
    }

    @Test
    void cancellingStoresNothing() {
        CLEAN.writeImages(job, Progress.SILENT);

        for (var stage : List.of(Progress.Stage.READING, Progress.Stage.COMPARING, Progress.Stage.SAVING)) {
            assertThrows(
                    CancellationException.class, () -> run(inspector, failingAt(stage, new CancellationException())));
        }

        assertEquals(List.of(), reviews.history("4711"));
    }

    @Test
    void aBlankSecondScanAndAShortFirstOneAreDoubts() {
        var review = inspect(CLEAN.withRecordings(2).withBlankRecording(1).withShortRecording(0, 0.8));

        assertTrue(
                review.openDoubts().containsAll(List.of(Doubt.REJECTED_SCAN, Doubt.UNVERIFIED_AREA)),
                review.toString());
    }

    @Test
    void anIgnoreZoneAppliesToTheNextInspectionOfItsDesign() {
        var first = inspect(HOLED);
        var zone = new Zone(HOLE.grownBy(30), Zone.Kind.IGNORE);
        workspace.recipes().saveZones(Recipe.DEFAULT_NAME, first.inspection().design(), List.of(zone), "tester");

        var second = run(inspector, Progress.SILENT).review();

        assertFalse(second.findings().stream().anyMatch(InspectorTest::isTheHole));
        assertEquals(1, reviews.rescan(second).orElseThrow().count(Rescan.Fate.UNKNOWN));
    }

    @Test
    void aMarkedDefectGetsCropsOfItsOwnPlaceUnlessTheScanHasChanged() {
        var review = inspect(HOLED.withFileScale(0.5, 0.5));

        try (var reopened = ReopenedJob.open(workspace, review.inspection(), Progress.SILENT)) {
            var crops = reopened.marked(HOLE, 0).candidate().crops();
            int centre = crops.side() / 2;
            assertTrue(crops.engraving().at(centre, centre) - crops.scan().at(centre, centre) > 60);
            assertTrue(crops.area().contains(HOLE));
        }

        HOLED.withFileScale(0.5, 0.5).withNoise(0.01).writeImages(job, Progress.SILENT);
        var refusal = assertThrows(
                InputException.class, () -> ReopenedJob.open(workspace, review.inspection(), Progress.SILENT));
        assertTrue(refusal.getMessage().contains("has changed"), refusal.getMessage());
    }

    @Test
    void archivedFilesAreFoundByTheirContent() throws IOException {
        var inspection = inspect(HOLED).inspection();
        var archive = Files.createDirectories(job.resolveSibling("archive/2026"));
        var engraving = Files.move(job.resolve("engraving.tif"), archive.resolve("4711 old.TIF"));
        var scan = Files.move(job.resolve("scan.tif"), archive.resolve("a.tif"));
        Files.writeString(archive.resolve("scan.tif"), "another cylinder");
        var rescan = Files.writeString(job.resolve("scan.tif"), "a rescan");

        assertEquals(
                new MovedFiles.Search(3, 2, 0), workspace.movedFiles().search(archive.getParent(), Progress.SILENT));

        assertEquals(List.of(engraving, scan), workspace.movedFiles().of(inspection));
        ReopenedJob.open(workspace, inspection, Progress.SILENT).close();
        assertEquals(
                List.of(engraving, rescan),
                workspace.movedFiles().followed(inspection.job()).files());
    }

    private static boolean isTheHole(StoredFinding finding) {
        return finding.region().contains(HOLE.centreX(), HOLE.centreY());
    }

    private static Progress failingAt(Progress.Stage fatal, RuntimeException failure) {
        return (stage, fraction) -> {
            if (stage == fatal) {
                throw failure;
            }
        };
    }

    private Review inspect(SimulatedJob simulation) {
        simulation.writeImages(job, Progress.SILENT);
        return run(inspector, Progress.SILENT).review();
    }

    private Inspector.Result run(Inspector with, Progress progress) {
        return with.inspect(new JobFolder(job), Shape.CYLINDER, Recipe.DEFAULT_NAME, progress);
    }

    private void assertNotInspected(String named, Inspector.Result result) {
        var stored = reviews.newest("4711");
        assertEquals(Verdict.NOT_INSPECTED, stored.verdict());
        assertTrue(
                stored.inspection().failure().contains(named),
                stored.inspection().failure());
        assertFalse(result.ourFault());
    }
}
