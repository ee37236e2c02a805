package burin.storage;

import static burin.storage.Examples.SIGNED;
import static burin.storage.Examples.findings;
import static burin.storage.Examples.inspection;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import burin.domain.Decision;
import burin.domain.Doubt;
import burin.domain.Judgement;
import burin.domain.Polarity;
import burin.domain.Presentation;
import burin.domain.Region;
import burin.domain.SignOff;
import burin.domain.Summary;
import burin.domain.Tally;
import burin.domain.Tolerances;
import burin.domain.Zone;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoresTest {
    private final Database database;
    private final InspectionStore inspections;
    private final DecisionStore decisions;
    private final SummaryStore summaries;
    private final RecipeStore recipes;

    StoresTest(@TempDir Path folder) {
        database = Database.open(folder.resolve("burin.db"));
        inspections = new InspectionStore(database);
        decisions = new DecisionStore(database);
        summaries = new SummaryStore(database);
        recipes = new RecipeStore(database);
    }

    @AfterEach
    void close() {
        database.close();
    }

    @Test
    void anInspectionComesBackAsItWasWithEveryPixel() {
        var findings = findings(2);

        long id = inspections.save(inspection("4711"), findings).id();

        assertEquals(inspection("4711"), inspections.load(id).inspection());
        assertEquals(findings.get(1), inspections.pictures(id, 1));
        assertEquals(findings.get(0), inspections.pictures(id, 2));
    }

    @Test
    void aSaveThatFailsHalfWayLeavesNothing() {
        database.write(sql -> sql.update(
                "CREATE TRIGGER t BEFORE INSERT ON crop WHEN new.finding = 3 BEGIN SELECT RAISE(FAIL, 'no'); END"));

        assertThrows(IllegalStateException.class, () -> inspections.save(inspection("4711"), findings(5)));

        assertEquals(List.of(), summaries.history("4711"));
        assertEquals(0, count("finding"));
    }

    @Test
    void theNewestJudgementStandsAndNoneCanBeChanged() {
        long id = inspections.save(inspection("4711"), findings(1)).id();
        var newest = new Judgement(1, Decision.NOT_OK, "dent", SIGNED);

        decisions.judge(id, List.of(new Judgement(1, Decision.OK, null, SIGNED)));
        decisions.judge(id, List.of(newest));

        assertEquals(newest, inspections.load(id).findings().get(0).judgement());
        assertThrows(IllegalStateException.class, () -> database.write(sql -> sql.update("DELETE FROM judgement")));
        assertThrows(
                IllegalStateException.class,
                () -> database.write(sql -> sql.update("UPDATE judgement SET decision = 'ok'")));
        assertEquals(2, count("judgement"));
    }

    @Test
    void theQueueCountsAsAReviewDoes() {
        long id = inspections.save(inspection("4711"), findings(7)).id();
        int withdrawn = decisions.mark(id, findings(1).get(0), SIGNED);
        decisions.mark(id, findings(1).get(0), SIGNED);
        decisions.acknowledge(id, List.of(Doubt.FLOOD), SIGNED);
        decisions.judge(
                id,
                List.of(
                        new Judgement(withdrawn, null, null, SIGNED),
                        new Judgement(1, Decision.DUST, null, SIGNED),
                        new Judgement(2, Decision.UNSURE, null, SIGNED),
                        new Judgement(3, null, "dent", SIGNED)));

        var tally = summaries.search("", 10).get(0).tally();

        assertEquals(new Tally(true, 1, 8, 6, 1, 1 + 21 / 8.0), tally);
        assertEquals(tally, inspections.load(id).tally());
    }

    @Test
    void inspectingAgainAddsToTheHistory() {
        long first = inspections.save(inspection("4711"), findings(1)).id();
        decisions.judge(first, List.of(new Judgement(1, Decision.NOT_OK, null, SIGNED)));

        long second = inspections.save(inspection("4711"), findings(1)).id();

        assertEquals(
                List.of(second, first),
                summaries.history("4711").stream().map(Summary::id).toList());
        assertEquals(
                List.of(second),
                summaries.search("", 10).stream().map(Summary::id).toList());
        assertEquals(1, inspections.load(first).tally().notOk());
        assertEquals(0, inspections.load(second).tally().notOk());
    }

    @Test
    void searchTakesTextLiterallyAndPutsTheExactAndTheUnsignedFirst() {
        inspections.save(inspection("47"), List.of());
        inspections.save(inspection("471"), List.of());
        long signed = inspections.save(inspection("4711"), List.of()).id();
        decisions.signOff(
                signed,
                new SignOff(SignOff.Outcome.REMAKE, "", SIGNED),
                List.of(),
                (review, newest) -> assertTrue(newest));

        assertEquals(List.of("47", "471", "4711"), found("47"));
        assertEquals(List.of("471", "47", "4711"), found("öL & 100%"));
        assertEquals(List.of(), found("4_1"));
        assertEquals(List.of(), found("' OR 1=1 --"));
    }

    @Test
    void aLapsedReleaseComesBeforeNewerCylindersThatAreSettled() {
        long lapsed = inspections.save(inspection("old"), findings(1)).id();
        decisions.signOff(lapsed, new SignOff(SignOff.Outcome.RELEASE, "", SIGNED), List.of(), (review, newest) -> {});
        decisions.judge(lapsed, List.of(new Judgement(1, Decision.NOT_OK, null, SIGNED)));
        decisions.signOff(
                inspections.save(inspection("new"), List.of()).id(),
                new SignOff(SignOff.Outcome.REMAKE, "", SIGNED),
                List.of(),
                (review, newest) -> {});

        assertEquals("old", summaries.search("", 1).get(0).cylinder());
    }

    @Test
    void zonesStayWithTheirDesignAndAPastInspectionKeepsItsVersion() {
        var zones = List.of(new Zone(new Region(1, 2, 3, 4), Zone.Kind.STRICT));
        var zoned = recipes.replaceZones("default", "design", zones, SIGNED);
        long id = inspections
                .save(inspection("4711", Polarity.DARK_FIELD, zoned), List.of())
                .id();

        recipes.add("default", new Tolerances(1.5, 0.1, List.of()), null, SIGNED);
        recipes.replaceZones("default", "another", List.of(new Zone(new Region(9, 9, 9, 9), Zone.Kind.IGNORE)), SIGNED);
        assertEquals(
                new Tolerances(1.5, 0.1, zones),
                recipes.newest("default", "design").orElseThrow().tolerances());

        recipes.replaceZones("default", "design", List.of(), SIGNED);
        assertEquals(
                List.of(),
                recipes.newest("default", "design").orElseThrow().tolerances().zones());
        assertEquals(
                new Tolerances(1, 0, zones),
                inspections.load(id).inspection().recipe().tolerances());
        assertEquals(5, recipes.history("default").size());
    }

    @Test
    void confirmingClearsOnlyCylindersOfThatRecipeThatLookTheSame() {
        var otherRecipe = recipes.add("other scanner", Tolerances.DEFAULT, null, SIGNED);
        long same = inspections.save(inspection("same"), List.of()).id();
        long negative = inspections
                .save(inspection("negative", Polarity.BRIGHT_FIELD, Examples.FIRST_RECIPE), List.of())
                .id();
        long elsewhere = inspections
                .save(inspection("elsewhere", Polarity.DARK_FIELD, otherRecipe), List.of())
                .id();
        var presentation = new Presentation(false, Polarity.DARK_FIELD);

        assertEquals(
                presentation, decisions.confirm("default", presentation, SIGNED).presentation());

        assertEquals(List.of(Doubt.FLOOD), inspections.load(same).openDoubts());
        assertEquals(2, inspections.load(negative).openDoubts().size());
        assertEquals(2, inspections.load(elsewhere).openDoubts().size());
    }

    private List<String> found(String text) {
        return summaries.search(text, 10).stream().map(Summary::cylinder).toList();
    }

    private long count(String table) {
        return database.read(sql -> sql.number("SELECT count(*) FROM " + table));
    }
}
