package burin.storage;

import burin.domain.Decision;
import burin.domain.Doubt;
import burin.domain.Finding;
import burin.domain.Judgement;
import burin.domain.Presentation;
import burin.domain.Recipe;
import burin.domain.Review;
import burin.domain.Route;
import burin.domain.Shape;
import burin.domain.SignOff;
import burin.domain.Signature;
import burin.domain.records.ReportFile;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** Appends what people decide. Nothing here changes or removes a row. */
public final class DecisionStore {
    private final Database database;

    public DecisionStore(Database database) {
        this.database = database;
    }

    /** Stores all of the judgements or none. */
    public void judge(long inspection, List<Judgement> judgements) {
        database.write(sql -> {
            for (var judgement : judgements) {
                insert(sql, inspection, judgement);
            }
            return judgements.size();
        });
    }

    /** Adds a defect that a person found, judged not OK, and returns its number. */
    public int mark(long inspection, Finding finding, Signature signature) {
        var rows = new FindingRows(finding);
        return database.write(sql -> {
            int number = (int) sql.number("SELECT max(number) FROM finding WHERE inspection = ?", inspection) + 1;
            rows.insert(sql, inspection, number, true, Route.PERSON);
            insert(sql, inspection, new Judgement(number, Decision.NOT_OK, null, signature));
            return number;
        });
    }

    /** The first acknowledgement of a doubt stands. */
    public void acknowledge(long inspection, List<Doubt> doubts, Signature signature) {
        database.write(sql -> {
            for (var doubt : doubts) {
                acknowledge(sql, inspection, doubt, signature);
            }
            return doubts.size();
        });
    }

    /**
     * Makes the presentation the recipe's confirmed one, and acknowledges every inspection with that recipe that shows
     * the same and only waited for this.
     */
    public Recipe confirm(String recipe, Presentation presentation, Signature signature) {
        return database.write(sql -> {
            var waiting = sql.list(
                    """
                    SELECT i.id, i.shape FROM open_doubt d JOIN inspection i ON i.id = d.inspection
                    JOIN recipe r ON r.id = i.recipe WHERE d.kind = ? AND r.name = ?""",
                    row -> Map.entry(row.id("id"), row.code("shape", Shape.class)),
                    Doubt.UNCONFIRMED_ORIENTATION,
                    recipe);
            for (var inspection : waiting) {
                var comparison = ComparisonRows.find(sql, inspection.getKey(), inspection.getValue())
                        .orElseThrow();
                if (comparison.presentations().equals(List.of(presentation))) {
                    acknowledge(sql, inspection.getKey(), Doubt.UNCONFIRMED_ORIENTATION, signature);
                }
            }
            var newest = RecipeStore.newest(sql, recipe, "").orElseThrow();
            return RecipeStore.add(sql, recipe, newest.tolerances(), presentation, signature);
        });
    }

    /**
     * Stores the sign-off with its reports unless the check throws. The check sees the review, and whether it is the cylinder's newest,
     * at a moment when nobody else can write.
     */
    public void signOff(long inspection, SignOff signOff, List<ReportFile> reports, BiConsumer<Review, Boolean> check) {
        database.write(sql -> {
            var review = InspectionStore.load(sql, inspection);
            long newest = sql.number("SELECT max(id) FROM inspection WHERE cylinder = ?", review.cylinder());
            check.accept(review, newest == inspection);
            long id = sql.nextId("sign_off", signOff.signature().at());
            sql.insert(
                    "sign_off (id, inspection, outcome, note, person, at)",
                    id,
                    inspection,
                    signOff.outcome(),
                    signOff.note(),
                    signOff.signature());
            for (var report : reports) {
                sql.insert(
                        "signed_report (sign_off, edition, format, sha256, content)",
                        id,
                        report.edition(),
                        report.format(),
                        report.sha256(),
                        report.content());
            }
            DigestStore.refresh(sql, inspection);
            return id;
        });
    }

    static void insert(Sql sql, long inspection, Judgement judgement) throws SQLException {
        sql.insert(
                "judgement (id, inspection, finding, decision, type, person, at)",
                sql.nextId("judgement", judgement.signature().at()),
                inspection,
                judgement.finding(),
                judgement.decision(),
                judgement.type(),
                judgement.signature());
    }

    private static void acknowledge(Sql sql, long inspection, Doubt doubt, Signature signature) throws SQLException {
        sql.update(
                "INSERT INTO acknowledgement (inspection, kind, person, at) VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
                inspection,
                doubt,
                signature);
    }
}
