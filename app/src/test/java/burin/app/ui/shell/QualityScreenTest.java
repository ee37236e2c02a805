package burin.app.ui.shell;

import static org.junit.jupiter.api.Assertions.assertEquals;

import burin.app.PlantedRecords;
import burin.app.ui.charts.PlotView;
import burin.domain.Progress;
import burin.domain.SignOff;
import burin.inspection.Workspace;
import java.nio.file.Path;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A quality lead goes from the week's figures to one cylinder, and locks the sign-off. */
class QualityScreenTest {
    @TempDir
    Path folder;

    @Test
    void aBarOpensItsCylindersAndALockedSignOffAsksForThePassword() throws Exception {
        new PlantedRecords(folder).week();
        try (var desk = new Desk(folder)) {
            desk.press(".page-message", "No figures", KeyCode.CONTROL, KeyCode.DIGIT5);
            desk.robot.interact(() ->
                    desk.robot.lookup("#period-all").queryAs(ToggleButton.class).fire());
            desk.await("#quality-figures", "First-pass yield 33.3 % 1 of 3");

            desk.press("#lock-state", "Not locked", KeyCode.F4);
            desk.robot.interact(
                    () -> desk.robot.lookup("#records-relink").queryButton().fire());
            desk.write(folder.toString());
            desk.press(".sheet", "Images: 0. Linked to inspections: 0.", KeyCode.ENTER);
            desk.press("#lock-state", "Not locked", KeyCode.ESCAPE);
            desk.robot.interact(() ->
                    desk.robot.lookup("#records-setPassword").queryButton().fire());
            desk.write("secret word\tsecret word");
            desk.press("#lock-state", "Locked", KeyCode.ENTER);
            desk.press("#trace", "Password set", KeyCode.F3);

            desk.press("#quality-figures", "1 of 3", KeyCode.F2);
            desk.robot.clickOn(desk.onWindowThread(() -> {
                var chart = desk.robot.lookup(".plot").queryAs(PlotView.class);
                chart.getScene().getRoot().layout();
                var bar = chart.spots().get(1).box();
                return chart.localToScreen(bar.x() + bar.width() / 2, bar.y() + bar.height() / 2);
            }));
            desk.await("#quality-cylinders", "C");
            desk.press(".cylinder-header", "C", KeyCode.ENTER);
            desk.press("#trace", "Finding 1: Not OK", KeyCode.F8);

            desk.press(".sheet", "Rework", KeyCode.S);
            desk.press(".sheet-title", "Password", KeyCode.ENTER);
            desk.write("guessed");
            desk.press(".sheet", "That password is wrong.", KeyCode.ENTER);
            desk.press("#sign-off-problem", "Not done:", KeyCode.ESCAPE);
            assertEquals(SignOff.Outcome.REMAKE, desk.stored("C").signOff().outcome());
            desk.press(".sheet-title", "Password", KeyCode.ENTER);
            desk.write("secret word");
            desk.press("#queue", "C", KeyCode.ENTER);
            assertEquals(SignOff.Outcome.REWORK, desk.stored("C").signOff().outcome());

            desk.press(".cylinder-header", "C", KeyCode.CONTROL, KeyCode.DIGIT2);
            desk.press("#report-sheet", "As signed off (Sent to rework):", KeyCode.CONTROL, KeyCode.P);
        }
    }

    @Test
    void aBackupIsRestoredAndABundleImported() throws Exception {
        var backup = folder.resolve("backup.zip");
        var bundle = folder.resolve("bundle.zip");
        new PlantedRecords(folder.resolve("station")).week();
        try (var station = Workspace.open(folder.resolve("station"))) {
            station.backups().save(backup, "lead");
            station.bundles().save(bundle, null, Progress.SILENT);
        }
        try (var desk = new Desk(folder.resolve("office"))) {
            desk.press(".page-message", "No figures", KeyCode.CONTROL, KeyCode.DIGIT5);
            desk.press("#lock-state", "Not locked", KeyCode.F4);
            desk.robot.interact(
                    () -> desk.robot.lookup("#records-restore").queryButton().fire());
            desk.press("#form-problem", "Fill in every field.", KeyCode.ENTER);
            desk.write(backup + "\t\t" + folder.resolve("restored"));
            desk.press(".sheet", "The backup is whole", KeyCode.ENTER);
            desk.press("#lock-state", "Not locked", KeyCode.ESCAPE);
            desk.robot.interact(
                    () -> desk.robot.lookup("#records-import").queryButton().fire());
            desk.write(bundle.toString());
            desk.press(".sheet", "New inspections:", KeyCode.ENTER);
            assertEquals(SignOff.Outcome.REMAKE, desk.stored("C").signOff().outcome());
        }
        try (var restored = Workspace.open(folder.resolve("restored"))) {
            assertEquals(
                    SignOff.Outcome.REMAKE,
                    restored.reviews().newest("C").signOff().outcome());
        }
    }
}
