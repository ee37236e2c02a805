package burin.storage;

import burin.domain.Candidate;
import burin.domain.Codes;
import burin.domain.Judgement;
import burin.domain.Route;
import burin.domain.learning.FindingFilter;
import burin.domain.learning.FindingKey;
import burin.domain.learning.ListedFinding;
import burin.domain.learning.Opinion;
import burin.domain.learning.Origin;
import burin.domain.learning.Rate;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Findings and their labels across all inspections. */
public final class LabelStore {
    private static final String FINDINGS = """
            FROM judged_finding f JOIN inspection i ON i.id = f.inspection
            LEFT JOIN second_opinion o ON o.inspection = f.inspection AND o.finding = f.number
            """;
    private static final String LISTED = """
            SELECT f.*, i.cylinder, o.probability AS second_probability, o.type AS second_type, o.type_probability,
                (SELECT sha256 FROM input_file WHERE inspection = i.id AND position = 0) AS design,
                (SELECT sha256 FROM input_file WHERE inspection = i.id AND position = 1) AS scan,
                (SELECT audit_share FROM comparison WHERE inspection = i.id) AS audit_share
            """ + FINDINGS;
    private static final String FILTERED = "SELECT f.inspection, f.number " + FINDINGS + """
            WHERE NOT (marked AND decision IS NULL) AND ?1 IN ('any', coalesce(decision, 'unjudged'))
            AND ?2 IN ('', coalesce(judged_type, f.type)) AND f.probability BETWEEN ?3 AND ?4
            AND instr(i.search_text, ?5) AND ?6 IN ('', person) AND coalesce(f.at, i.at) BETWEEN ?7 AND ?8
            """;
    private static final String NEWEST_FIRST = " ORDER BY f.inspection DESC, f.number";

    /**
     * Ranks by the doubt in the given label (self-confidence, after Northcutt et al. 2021). Doubt in the type alone
     * counts half. A label that was given after the check has had its second look.
     */
    private static final String SUSPECT = """
             AND f.at <= o.at ORDER BY CASE WHEN decision <> 'not-ok' THEN o.probability
                WHEN o.type = coalesce(judged_type, f.type) THEN 1 - o.probability
                ELSE max(1 - o.probability, o.type_probability / 2) END DESC, f.inspection, f.number""";

    private static final String DISPUTED = """
             AND (f.inspection, f.number) IN (
                SELECT inspection, finding FROM judgement
                WHERE id IN (SELECT max(id) FROM judgement GROUP BY inspection, finding, person) AND decision <> 'unsure'
                GROUP BY inspection, finding
                HAVING count(DISTINCT decision = 'not-ok') > 1
                    OR count(DISTINCT CASE WHEN decision = 'not-ok' THEN type END) > 1)""" + NEWEST_FIRST;

    private final Database database;

    /** A judgement of a finding of some inspection. */
    public record Change(long inspection, Judgement judgement) {}

    public LabelStore(Database database) {
        this.database = database;
    }

    public List<FindingKey> search(FindingFilter filter, FindingFilter.Queue queue) {
        var query = FILTERED
                + switch (queue) {
                    case ALL -> NEWEST_FIRST;
                    case SUSPECT -> SUSPECT;
                    case DISPUTED -> DISPUTED;
                };
        var from = filter.from();
        var to = filter.to();
        return database.read(sql -> sql.list(
                query,
                LabelStore::key,
                Codes.of(filter.label()),
                filter.type(),
                filter.leastProbability(),
                filter.mostProbability(),
                filter.cylinder().strip().toLowerCase(Locale.ROOT),
                filter.person(),
                from == null ? Long.MIN_VALUE : start(from),
                to == null ? Long.MAX_VALUE : start(to.plusDays(1)) - 1));
    }

    private static long start(LocalDate day) {
        return day.atStartOfDay(ZoneId.systemDefault()).toInstant().toEpochMilli();
    }

    public List<ListedFinding> describe(List<FindingKey> keys) {
        return database.read(sql -> {
            var found = new ArrayList<ListedFinding>();
            for (var key : keys) {
                found.addAll(sql.list(
                        LISTED + "WHERE f.inspection = ? AND f.number = ?",
                        LabelStore::listed,
                        key.inspection(),
                        key.number()));
            }
            return found;
        });
    }

    /**
     * All that are judged OK, not OK or dust, in an order that does not depend on when they were stored. Where one scan
     * was inspected twice, a spot counts once, with its newest judgement.
     */
    public List<ListedFinding> judged() {
        // SQLite takes the other columns from the row that has the maximum.
        return database.read(sql -> sql.list("SELECT *, max(at) FROM (" + LISTED + """
                        WHERE decision <> 'unsure') GROUP BY design, scan, x, y, width, height
                        ORDER BY design, scan, x, y, width, height""", LabelStore::listed));
    }

    /** With the pictures that a model needs. */
    public List<Candidate> candidates(List<FindingKey> keys) {
        return keys.parallelStream()
                .map(key -> database.read(sql -> FindingRows.candidate(sql, key.inspection(), key.number())))
                .toList();
    }

    /** Oldest first. */
    public List<Judgement> history(FindingKey key) {
        return database.read(sql -> sql.list(
                "SELECT finding AS number, decision, type AS judged_type, person, at FROM judgement "
                        + "WHERE inspection = ? AND finding = ? ORDER BY id",
                FindingRows::judgement,
                key.inspection(),
                key.number()));
    }

    /** Stores all or none, and names the released cylinders among those that were changed. */
    public List<String> judge(List<Change> changes) {
        return database.write(sql -> {
            for (var change : changes) {
                DecisionStore.insert(sql, change.inspection(), change.judgement());
            }
            var released = new ArrayList<String>();
            for (long inspection :
                    changes.stream().map(Change::inspection).distinct().toList()) {
                released.addAll(sql.list("""
                        SELECT cylinder FROM inspection i WHERE id = ? AND 'release' =
                            (SELECT outcome FROM sign_off WHERE inspection = i.id ORDER BY id DESC LIMIT 1)""", row -> row.text("cylinder"), inspection));
            }
            return released;
        });
    }

    public List<String> people() {
        return names("SELECT DISTINCT person AS name FROM judgement ORDER BY 1");
    }

    public List<String> types() {
        return names(
                "SELECT type AS name FROM finding UNION SELECT type FROM judgement WHERE type NOT NULL ORDER BY 1");
    }

    private List<String> names(String query) {
        return database.read(sql -> sql.list(query, row -> row.text("name")));
    }

    /** Replaces those of the last check. */
    public void saveSecondOpinions(Map<FindingKey, Opinion> opinions, Instant labelsTaken) {
        database.write(sql -> {
            sql.update("DELETE FROM second_opinion");
            for (var entry : opinions.entrySet()) {
                var opinion = entry.getValue();
                sql.insert(
                        "second_opinion (inspection, finding, probability, type, type_probability, at)",
                        entry.getKey().inspection(),
                        entry.getKey().number(),
                        opinion.probability(),
                        opinion.type(),
                        opinion.typeProbability(),
                        labelsTaken.toEpochMilli());
            }
            return opinions.size();
        });
    }

    public Optional<Instant> lastCheck() {
        return database.read(sql -> sql.first("SELECT at FROM second_opinion LIMIT 1", Row::at));
    }

    /** The defects among the judged findings that were drawn for an audit of this model. */
    public Rate audited(String model) {
        return database.read(sql -> sql.first("""
                        SELECT total(decision = 'not-ok') AS defects, count(*) AS judged
                        FROM comparison c JOIN judged_finding f USING (inspection)
                        WHERE model = ? AND audit_share NOT NULL AND route = 'audit' AND decision <> 'unsure'""", row -> new Rate(row.id("defects"), row.id("judged")), model)
                .orElseThrow());
    }

    static FindingKey key(Row row) throws SQLException {
        return new FindingKey(row.id("inspection"), row.integer("number"));
    }

    private static ListedFinding listed(Row row) throws SQLException {
        var finding = FindingRows.stored(row);
        return new ListedFinding(
                row.id("inspection"),
                new Origin(row.text("design"), row.text("cylinder")),
                finding,
                finding.route() == Route.AUDIT ? 1 / row.real("audit_share") : 1,
                row.has("second_type")
                        ? new Opinion(
                                row.real("second_probability"), row.text("second_type"), row.real("type_probability"))
                        : null);
    }
}
