package burin.app.ui.shell;

import static javafx.scene.input.KeyCode.A;
import static javafx.scene.input.KeyCode.CONTROL;
import static javafx.scene.input.KeyCode.DIGIT4;
import static javafx.scene.input.KeyCode.E;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.F2;
import static javafx.scene.input.KeyCode.F3;
import static javafx.scene.input.KeyCode.F4;
import static javafx.scene.input.KeyCode.F5;
import static javafx.scene.input.KeyCode.F6;
import static javafx.scene.input.KeyCode.H;
import static javafx.scene.input.KeyCode.O;
import static javafx.scene.input.KeyCode.Z;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import burin.app.PlantedPlant;
import burin.app.ui.charts.PlotView;
import burin.domain.Decision;
import burin.domain.Thresholds;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.control.TextField;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An engineer goes from the operators' judgements to a trusted model. */
class LearningScreenTest {
    @TempDir
    Path folder;

    /** A button that has just appeared has no place on the screen yet. */
    private static void click(Desk desk, String button) {
        desk.robot.interact(() -> desk.robot.lookup(button).queryButton().fire());
    }

    private static void type(Desk desk, String field, String text) {
        desk.robot.interact(
                () -> desk.robot.lookup(field).queryAs(TextField.class).setText(text));
    }

    @Test
    void labelsAreChangedAndAModelIsComparedPromotedAndTrusted() throws Exception {
        var model = new PlantedPlant(folder).train();
        try (var desk = new Desk(folder)) {
            desk.press("#labels-count", "1 of 520", CONTROL, DIGIT4);
            type(desk, "#filter-cylinder", "c25");
            desk.await("#labels-count", "1 of 20");
            desk.press("#labels-count", "2 of 20", O);
            assertEquals(Decision.OK, desk.stored("c25").numbered(1).decision());
            desk.press(".notices", "Labels put back: 1", Z);
            assertEquals(10, desk.stored("c25").tally().notOk());
            desk.press("#labels-count", "20 selected", CONTROL, A);
            desk.press("#explanation", "Layer 5", E);
            desk.robot.push(ESCAPE);

            desk.press("#data-set", "160", F3);
            desk.press("#duel", "On 160 judged findings of 8 unseen cylinders", F5);
            var cell = desk.onWindowThread(() -> {
                var matrix = desk.robot.lookup(".confusion").queryAs(PlotView.class);
                matrix.getScene().getRoot().layout();
                var box = matrix.spots().get(0).box();
                return matrix.localToScreen(box.x() + box.width() / 2, box.y() + box.height() / 2);
            });
            desk.robot.clickOn(cell);
            desk.await("#labels-count", "1 of 80");

            desk.press("#trust-obstacle", "No thresholds yet", F6);
            desk.press("#promote", "Promote…", F5);
            click(desk, "#promote");
            click(desk, "#promote-yes");
            desk.await("#active-model", model);
            desk.press("#trust-proposal", "Defects hidden", F6);
            click(desk, "#trust-on");
            click(desk, ".sheet .danger");
            desk.await("#active-model", "with thresholds");
            assertNotNull(desk.workspace().learning().models().active().thresholds());

            desk.press("#roll-back", "Roll back to Bundled", F5);
            click(desk, "#roll-back");
            desk.await("#active-model", "Bundled");
        }
    }

    @Test
    void aTrainingRunsInAProcessOfItsOwn() throws Exception {
        new PlantedPlant(folder).judge(0, 4);
        try (var desk = new Desk(folder)) {
            desk.press("#labels-count", "1 of 80", CONTROL, DIGIT4);
            desk.press("#train", "Start training", F4);
            type(desk, "#train-epochs", "2");
            click(desk, "#train");
            desk.await("#run-state", "Done");

            var run = desk.workspace().runs().get(1);
            assertEquals(8, run.points().size());
            assertFalse(Files.readString(run.log()).isBlank());
            desk.press("#labels-count", "1 of 80", F2);
        }
    }

    @Test
    void theOperatorSeesHiddenFindingsOnlyOnRequest() throws Exception {
        var review = new PlantedPlant(folder).inspect("4711", "design", new Thresholds(0.5, 0.92, 0.01));
        try (var desk = new Desk(folder)) {
            desk.write("4711");
            desk.press("#fact-number", "2", ENTER);
            desk.await(".finding-list", "Confirmed");
            desk.await("#hidden", "Show hidden (" + (19 - review.tally().open()) + ")");
            assertFalse(desk.text(".finding-list").contains("Hidden"));
            desk.press(".finding-list", "Hidden", H);
        }
    }
}
