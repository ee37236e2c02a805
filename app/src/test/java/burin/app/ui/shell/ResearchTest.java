package burin.app.ui.shell;

import static org.junit.jupiter.api.Assertions.assertEquals;

import burin.app.studies.Studies;
import burin.lab.recordings.Listing;
import burin.lab.recordings.RecordingList;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.event.ActionEvent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.TextField;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResearchTest {
    @Test
    void aResearcherLabelsAFileQueuesAStudyAndDiagnoses(@TempDir Path folder) throws Exception {
        var data = Studies.lab().study("bearing").writeSample(folder.resolve("data"));
        Files.copy(data.resolve("simulated-inner-a-1650.wav"), data.resolve("new.wav"));
        try (var desk = new Desk(folder.resolve("workspace"))) {
            click(desk, "#lab-tab");
            click(desk, "#lab-recordings");
            enter(desk, "#recordings-folder", data.toString());
            desk.await("#recordings-state", "24 of 25 usable");

            desk.robot.interact(() -> desk.robot
                    .lookup("#recordings")
                    .queryTableView()
                    .getSelectionModel()
                    .clearAndSelect(24));
            desk.robot.interact(() -> field(desk, "#recordings-condition").setText("1650rpm"));
            enter(desk, "#recordings-label", "inner");
            desk.await("#recordings-state", "25 of 25 usable");
            assertEquals(
                    Listing.of("new.wav", "inner", "1650rpm", "", 0),
                    RecordingList.read(data).get(24));

            List.of("#recordings-bearing", "#option-network-lda", "#option-network-lean", "#option-parts-specimen")
                    .forEach(id -> click(desk, id));
            enter(desk, "#option-seeds", "many");
            click(desk, "#lab-queue");
            desk.await("#lab-problem", "\"many\" is no value for seeds.");
            enter(desk, "#option-seeds", "1");
            enter(desk, "#option-train-on", "1500rpm");
            click(desk, "#lab-queue");
            desk.await("#lab-run", "1500rpm → 1800rpm");

            click(desk, "#lab-diagnose");
            desk.await(
                    () -> desk.onWindowThread(
                            () -> field(desk, "#diagnose-model").getText().endsWith(".model")),
                    () -> "no model");
            enter(desk, "#diagnose-recording", data.resolve("new.wav").toString());
            desk.await("#diagnosis", "new.wav inner ·");
        }
    }

    private static void click(Desk desk, String selector) {
        desk.robot.interact(() -> {
            desk.robot.targetWindow().getScene().getRoot().applyCss();
            desk.robot.lookup(selector).queryAs(ButtonBase.class).fire();
        });
    }

    private static TextField field(Desk desk, String selector) {
        desk.robot.targetWindow().getScene().getRoot().applyCss();
        return desk.robot.lookup(selector).queryAs(TextField.class);
    }

    private static void enter(Desk desk, String selector, String text) {
        desk.robot.interact(() -> {
            field(desk, selector).setText(text);
            field(desk, selector).fireEvent(new ActionEvent());
        });
    }
}
