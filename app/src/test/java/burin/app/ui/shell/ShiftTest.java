package burin.app.ui.shell;

import static javafx.scene.input.KeyCode.A;
import static javafx.scene.input.KeyCode.B;
import static javafx.scene.input.KeyCode.CONTROL;
import static javafx.scene.input.KeyCode.D;
import static javafx.scene.input.KeyCode.DIGIT1;
import static javafx.scene.input.KeyCode.DIGIT2;
import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.F1;
import static javafx.scene.input.KeyCode.F2;
import static javafx.scene.input.KeyCode.F3;
import static javafx.scene.input.KeyCode.F4;
import static javafx.scene.input.KeyCode.L;
import static javafx.scene.input.KeyCode.M;
import static javafx.scene.input.KeyCode.N;
import static javafx.scene.input.KeyCode.O;
import static javafx.scene.input.KeyCode.R;
import static javafx.scene.input.KeyCode.S;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.SPACE;
import static javafx.scene.input.KeyCode.T;
import static javafx.scene.input.KeyCode.TAB;
import static javafx.scene.input.KeyCode.U;
import static javafx.scene.input.KeyCode.UP;
import static javafx.scene.input.KeyCode.Z;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import burin.domain.Decision;
import burin.domain.Region;
import burin.domain.SignOff;
import burin.domain.StoredFinding;
import burin.domain.Verdict;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An operator reviews the inspected sample. */
class ShiftTest {
    private static final String FINDING = "#fact-number";

    private static InspectedSample sample;
    private Desk desk;

    @BeforeAll
    static void inspect(@TempDir Path folder) {
        sample = InspectedSample.in(folder);
    }

    @BeforeEach
    void openTheCylinderByItsNumber(@TempDir Path folder) throws Exception {
        desk = new Desk(sample.copyTo(folder));
        desk.write("4711");
        desk.press(FINDING, "1", ENTER);
    }

    @AfterEach
    void leave() {
        desk.close();
    }

    @Test
    void eachKeyIsStoredUndoneAndResumedAfterARestart() {
        desk.press(FINDING, "2", N);
        desk.press(FINDING, "3", O);
        desk.press(FINDING, "4", D);
        desk.press(FINDING, "5", U);
        assertEquals(Arrays.asList(Decision.NOT_OK, Decision.OK, Decision.DUST, Decision.UNSURE, null), decisions(5));

        desk.press(FINDING, "4", Z);
        desk.press(FINDING, "3", UP);
        desk.press(FINDING, "4", N);
        desk.press(FINDING, "3", CONTROL, Z);
        assertEquals(Arrays.asList(Decision.NOT_OK, Decision.OK, Decision.DUST, null, null), decisions(5));

        desk.press(".sheet", "other", T);
        var firstType =
                desk.stored("4711").inspection().compared().model().types().get(0);
        desk.press("#fact-type", firstType, DIGIT1);
        desk.await(() -> firstType.equals(desk.stored("4711").findings().get(2).judgedType()), () -> "no type stored");

        desk.restart();
        desk.await(FINDING, "3");
        desk.await("#fact-state", "Dust");
        desk.await("#verdict", "Not OK");
    }

    @Test
    void releaseIsRefusedUntilNothingIsOpen() {
        var findings = desk.stored("4711").findings();
        int probable = (int) findings.stream().filter(StoredFinding::probable).count();
        desk.press("#refusal", "Findings unjudged or unsure: " + findings.size(), S);
        desk.robot.push(ENTER).push(ESCAPE);

        desk.press(FINDING, "2", U);
        for (int number = 2; number <= probable; number++) {
            desk.press(FINDING, Integer.toString(number + 1), O);
        }
        desk.press("#gallery-clear", "Clear " + (findings.size() - probable), F3);
        desk.press("#counts", (findings.size() - 1) + " of", ENTER);
        desk.robot.push(F2);
        desk.press(FINDING, "1", SPACE);
        desk.press("#counts", findings.size() + " of", O);
        desk.press("#refusal", "Orientation not confirmed", S);
        desk.robot.push(ENTER).push(ESCAPE).push(F4);
        desk.press("#verdict", "OK", A);
        assertNull(desk.stored("4711").signOff());

        desk.press(".sheet", "Release", S);
        desk.write("all harmless");
        desk.press("#queue", "Released", ENTER);

        assertEquals(Verdict.OK, desk.stored("4711").verdict());
        assertEquals("all harmless", desk.stored("4711").signOff().note());
    }

    @Test
    void aDefectSendsTheCylinderToReworkOrRemakeUnderTheOperatorsName() {
        desk.press(".sheet", "Change operator", CONTROL, U);
        desk.write("Night shift");
        desk.press("#operator", "Night shift", ENTER);
        desk.press(FINDING, "2", N);

        desk.press("#refusal", "Findings judged not OK: 1", S);
        desk.robot.push(DOWN);
        desk.press("#queue", "To be remade", ENTER);

        var stored = desk.stored("4711");
        assertEquals(SignOff.Outcome.REMAKE, stored.signOff().outcome());
        assertEquals(
                "Night shift", stored.findings().get(0).judgement().signature().by());
    }

    @Test
    void tabStaysInsideASheet() {
        desk.press(".sheet", "Release", S);
        for (int i = 0; i < 6; i++) {
            desk.robot.push(TAB);
            assertTrue(desk.onWindowThread(
                    () -> desk.robot.lookup(".sheet").query().isFocusWithin()));
        }
    }

    @Test
    void aHeldKeyJudgesOneFinding() {
        desk.robot.press(O);
        desk.await(FINDING, "2");
        for (int i = 0; i < 5; i++) {
            desk.repeat(O);
        }
        desk.robot.release(O);
        desk.restart();

        assertEquals(Arrays.asList(Decision.OK, null), decisions(2));
    }

    @Test
    void scanningANumberDuringReviewJudgesNothing() {
        desk.robot.push(SHIFT, N);
        desk.write("O-47");
        desk.press(".notice", "NO-47.", ENTER);

        desk.write("471");
        desk.press(".notice", "471.", ENTER);
        assertNull(decisions(1).get(0));
    }

    @Test
    void aScannedNumberThatBeginsWithAKeyJudgesNothingButTheKeyAloneDoes(@TempDir Path folder) throws Exception {
        desk.drop(Files.createDirectory(folder.resolve("on12")));
        desk.await(".notice", "on12");
        desk.press("#queue", "on12", CONTROL, DIGIT1);
        desk.press(FINDING, "1", CONTROL, DIGIT2);
        desk.press(FINDING, "2", O);

        desk.scan("on13");
        desk.press(".notice", "on13.", ENTER);

        assertEquals(Arrays.asList(Decision.OK, null, null), decisions(3));
    }

    @Test
    void theGalleryClearsAPageButWhatIsKeptBackAndUndoesItInOneStep() {
        var improbable = desk.stored("4711").findings().stream()
                .filter(finding -> !finding.probable())
                .toList();
        desk.press("#gallery-clear", "Clear " + improbable.size(), F3);
        desk.press(".gallery", "Kept back", SPACE);

        desk.press("#counts", (improbable.size() - 1) + " of", ENTER);

        var stored = desk.stored("4711");
        assertNull(stored.finding(improbable.get(0).number()).orElseThrow().decision());
        assertTrue(stored.findings().stream().anyMatch(finding -> finding.decision() == Decision.DUST));
        desk.press("#counts", "0 of", Z);
    }

    @Test
    void aMissedDefectIsMarkedAndCanBeTakenBack() {
        int flagged = desk.stored("4711").findings().size();
        desk.awaitScans();
        desk.press(".banner", "Drag", M);

        desk.drag("#map", new Region(600, 400, 100, 80));

        desk.await("#fact-probability", "Marked");
        var marked = desk.stored("4711").findings().get(flagged);
        assertEquals(650, marked.region().centreX(), 10);
        assertEquals(440, marked.region().centreY(), 10);
        assertEquals(Verdict.NOT_OK, desk.stored("4711").verdict());
        desk.press("#verdict", "Review", Z);
        assertEquals(flagged, desk.stored("4711").findings().size());
    }

    @Test
    void findingsShowFromTheirCropsWhenTheScansHaveMoved() throws Exception {
        var scan = sample.job().resolve("scan.tif");
        var moved = Files.move(scan, scan.resolveSibling("moved"));
        try {
            desk.restart();
            desk.await("#images-missing", "The scans cannot be shown.");
            desk.press(FINDING, "2", N);
            desk.press("#pane-scan", "Other recording", R);
            desk.press("#pane-scan", "Engraving", B);
        } finally {
            Files.move(moved, scan);
        }
    }

    @Test
    void helpAndGermanSurviveARestart() {
        desk.press("#help", "Blink between scan and engraving", F1);
        desk.robot.push(O).push(ESCAPE);
        desk.press("#verdict", "Zu sichten", CONTROL, L);

        desk.restart();

        desk.await("#fact-state", "Offen");
        assertNull(decisions(1).get(0));
    }

    private List<Decision> decisions(int count) {
        return desk.stored("4711").findings().stream()
                .limit(count)
                .map(StoredFinding::decision)
                .toList();
    }
}
