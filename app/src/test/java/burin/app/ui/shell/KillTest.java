package burin.app.ui.shell;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import burin.domain.Decision;
import burin.inspection.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class KillTest {
    private static final String SHOWN = "shown as judged: ";

    /** The window in a process of its own, judging as fast as it can. It prints each judgement that the screen shows. */
    static final class Operator {
        public static void main(String[] arguments) throws Exception {
            var desk = new Desk(Path.of(arguments[0]));
            desk.write("4711");
            desk.press("#fact-number", "1", KeyCode.ENTER);
            desk.robot.interact(() -> desk.robot
                    .lookup("#counts")
                    .queryLabeled()
                    .textProperty()
                    .addListener((property, before, text) -> System.out.println(SHOWN + text.split(" ")[0])));
            for (int i = 0; i < 200; i++) {
                desk.robot.push(KeyCode.N);
            }
            System.exit(1);
        }
    }

    @Test
    @Timeout(180)
    void killingTheWindowLosesNoJudgementThatItShowed(@TempDir Path sample, @TempDir Path folder) throws Exception {
        InspectedSample.in(sample).copyTo(folder);
        var command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-XX:TieredStopAtLevel=1"));
        for (var name : List.of(
                "testfx.robot",
                "testfx.headless",
                "prism.order",
                "glass.platform",
                "monocle.platform",
                "headless.geometry")) {
            command.add("-D" + name + "=" + System.getProperty(name));
        }
        command.addAll(List.of(
                "-Djava.io.tmpdir=" + folder,
                "-cp",
                System.getProperty("java.class.path"),
                Operator.class.getName(),
                folder.toString()));
        var window = new ProcessBuilder(command).redirectErrorStream(true).start();

        int shown = 0;
        var lines = window.inputReader();
        for (var line = lines.readLine(); line != null; line = lines.readLine()) {
            shown = line.startsWith(SHOWN) ? Integer.parseInt(line.substring(SHOWN.length())) : shown;
            if (shown >= 6) {
                window.toHandle().destroyForcibly();
            }
        }
        window.waitFor();

        try (var workspace = Workspace.open(folder)) {
            var review = workspace.reviews().newest("4711");
            assertTrue(shown >= 6 && review.tally().open() > 0, "killed in the middle, after " + shown);
            review.findings().subList(0, shown).forEach(finding -> assertEquals(Decision.NOT_OK, finding.decision()));
        }
    }
}
