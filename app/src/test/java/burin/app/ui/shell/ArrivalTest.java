package burin.app.ui.shell;

import static javafx.scene.input.KeyCode.CONTROL;
import static javafx.scene.input.KeyCode.DIGIT3;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.F2;
import static javafx.scene.input.KeyCode.F4;
import static javafx.scene.input.KeyCode.F5;
import static javafx.scene.input.KeyCode.F6;
import static javafx.scene.input.KeyCode.F7;
import static javafx.scene.input.KeyCode.I;
import static javafx.scene.input.KeyCode.N;
import static javafx.scene.input.KeyCode.P;
import static javafx.scene.input.KeyCode.S;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import burin.domain.Decision;
import burin.domain.Progress;
import burin.domain.Region;
import burin.domain.Zone;
import burin.sample.SampleJob;
import burin.sample.SimulatedJob;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Jobs come into an empty workspace. */
class ArrivalTest {
    private static final SimulatedJob CLEAN = SampleJob.simulation()
            .withSize(900, 700)
            .withRecordings(1)
            .withDefectCount(0)
            .withDustCount(0);

    private Path job;
    private Desk desk;

    @BeforeEach
    void sitDown(@TempDir Path folder) throws Exception {
        job = folder.resolve("0815");
        desk = new Desk(folder.resolve("workspace"));
    }

    @AfterEach
    void leave() {
        desk.close();
    }

    @Test
    void aNewcomerInspectsTheSampleJudgesAFindingAndFindsItStored() {
        desk.await(".page-message", "simulated cylinders only,");
        desk.robot.clickOn("#try-sample");
        desk.await("#fact-number", "1");
        desk.await("#simulated", "simulated");

        desk.press("#fact-number", "2", N);
        desk.restart();

        desk.await("#verdict", "Not OK");
        assertEquals(Decision.NOT_OK, desk.stored("sample").findings().get(0).decision());
    }

    @Test
    void ownFilesGoThroughTheFormAndAFailureSaysWhy() {
        CLEAN.withBlankRecording(0).writeImages(job, Progress.SILENT);
        desk.drop(job.resolve("scan.tif"), job.resolve("engraving.tif"));
        desk.await(".sheet", "New job");
        desk.press("#form-problem", "cylinder number,", ENTER);

        desk.write("Z-9");
        desk.robot.clickOn("#job-customer");
        desk.write("Sample customer");
        desk.press("#failure", "This cylinder was not inspected", ENTER);

        assertTrue(desk.text("#failure").contains("scan.tif"), desk.text("#failure"));
        desk.press("#queue", "Sample customer", ESCAPE);
        desk.await("#queue", "Not inspected");
    }

    @Test
    void aRescanShowsWhatIsGoneStillThereAndNew() throws IOException {
        // Each recording has the hole and a speck of its own, as before and after wiping.
        CLEAN.withRecordings(2)
                .withDustCount(1)
                .withDefect("hole", new Region(300, 400, 10, 10))
                .writeImages(job, Progress.SILENT);
        var rescan = Files.move(job.resolve("scan-2.tif"), job.resolve("later.tif"));
        desk.drop(job);
        desk.await("#fact-number", "1");
        var first = desk.stored("0815");
        var hole = first.findings().stream()
                .filter(finding -> finding.region().contains(305, 405))
                .findFirst()
                .orElseThrow();
        desk.workspace().reviews().judge(first, hole.number(), Decision.NOT_OK, null, "operator");
        desk.robot.push(ESCAPE);
        Files.move(rescan, job.resolve("scan.tif"), StandardCopyOption.REPLACE_EXISTING);
        desk.drop(job);
        desk.await("#fact-number", "1");
        desk.press("#rescan-gone", "1", F5);

        desk.await("#rescan-still-there", "1");
        desk.await("#rescan-new", "1");
        desk.robot.push(F2);
        if (!desk.stored("0815").findings().get(0).region().contains(305, 405)) {
            desk.robot.push(KeyCode.DOWN);
        }
        desk.await("#fact-state", "Was not OK");
    }

    @Test
    void whoeverReviewsAnInspectionHearsThatItIsNoLongerTheNewest() {
        CLEAN.writeImages(job, Progress.SILENT);
        desk.drop(job);
        desk.await("#counts", "judged");

        desk.drop(job);
        desk.await("#superseded", "inspected again.");
        desk.robot.push(F7);

        desk.await(() -> desk.text("#superseded").isEmpty(), () -> "the newest inspection did not open");
    }

    @Test
    void matchingPointsAreUsedAndKept() {
        CLEAN.writeImages(job, Progress.SILENT);
        desk.drop(job);
        desk.await("#counts", "judged");
        desk.robot.push(F4);
        desk.press("#matching-instruction", "Point 1", P);

        int next = 1;
        for (var spot : List.of(new Point2D(100, 100), new Point2D(800, 250), new Point2D(400, 600))) {
            var inScan = CLEAN.scanPoint(0, spot.getX(), spot.getY());
            desk.robot.clickOn(desk.onScreen("#matching-0", spot.getX(), spot.getY()));
            desk.robot.clickOn(desk.onScreen("#matching-1", inScan.x(), inScan.y()));
            next++;
            desk.await("#matching-instruction", "Point " + next);
        }
        desk.robot.push(I);
        desk.await(() -> desk.workspace().reviews().history("0815").size() == 2, () -> "not inspected again");

        var inspection = desk.stored("0815").inspection();
        assertEquals(3, inspection.job().hints().size());
        assertTrue(inspection.compared().coverage().share() > 0.99);
    }

    @Test
    void aDrawnZoneAndChangedSettingsBecomeVersionsOfTheRecipe() {
        CLEAN.writeImages(job, Progress.SILENT);
        desk.drop(job);
        desk.await("#counts", "judged");
        desk.press("#zones-state", "version 1", F6);
        desk.awaitScans();
        desk.drag("#zone-map", new Region(200, 100, 300, 200));
        desk.press("#zones-state", "version 2", CONTROL, S);

        desk.press("#versions", "2", CONTROL, DIGIT3);
        desk.robot.interact(() ->
                desk.robot.lookup("#recipe-smallest").queryAs(TextField.class).setText("80"));
        desk.press("#versions", "80 µm", CONTROL, S);

        var tolerances = desk.workspace()
                .recipes()
                .newest("default", desk.stored("0815").inspection().design())
                .tolerances();
        assertEquals(0.08, tolerances.smallestDefectMm());
        assertEquals(Zone.Kind.IGNORE, tolerances.zones().get(0).kind());
        assertEquals(350, tolerances.zones().get(0).region().centreX(), 4);
    }
}
