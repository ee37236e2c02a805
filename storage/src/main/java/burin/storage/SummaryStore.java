package burin.storage;

import burin.domain.Decision;
import burin.domain.Job;
import burin.domain.Route;
import burin.domain.SignOff;
import burin.domain.Summary;
import burin.domain.Tally;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Lists inspections without loading their findings. */
public final class SummaryStore {
    private static final String SELECT = """
            SELECT i.*, (SELECT outcome FROM sign_off WHERE inspection = i.id ORDER BY id DESC LIMIT 1) AS outcome
            FROM inspection i
            """;

    private static final String MATCHING = """
            SELECT id FROM inspection i
            WHERE instr(search_text, ?1) AND id = (SELECT max(id) FROM inspection WHERE cylinder = i.cylinder)
            """;

    /** The exact match, those not signed off, and the releases whose digest does not show that they still stand. */
    private static final String MAYBE_OPEN = MATCHING + """
            AND id IN (
                SELECT id FROM inspection WHERE cylinder = ?3
                UNION ALL SELECT id FROM inspection WHERE id NOT IN (SELECT inspection FROM sign_off)
                UNION ALL SELECT inspection FROM sign_off s LEFT JOIN digest USING (inspection)
                WHERE outcome = 'release' AND (stale OR result <> 'passed') IS NOT 0
                    AND s.id = (SELECT max(id) FROM sign_off WHERE inspection = s.inspection))
            ORDER BY cylinder <> ?3,
                EXISTS (SELECT 1 FROM sign_off LEFT JOIN digest USING (inspection) WHERE inspection = i.id AND stale IS NOT 0),
                id DESC
            LIMIT ?2""";

    private final Database database;

    public SummaryStore(Database database) {
        this.database = database;
    }

    /**
     * The newest inspection of each cylinder whose id or details contain the text. A cylinder with exactly that id
     * comes first, then those without a standing sign-off, each group newest first.
     */
    public List<Summary> search(String text, int limit) {
        return database
                .read(sql -> {
                    var ids = new LinkedHashSet<>(sql.list(MAYBE_OPEN, row -> row.id("id"), folded(text), limit, text));
                    ids.addAll(
                            sql.list(MATCHING + "ORDER BY id DESC LIMIT ?2", row -> row.id("id"), folded(text), limit));
                    var found = new ArrayList<Summary>();
                    for (long id : ids.stream().limit(limit).toList()) {
                        found.addAll(sql.list(SELECT + "WHERE id = ?", row -> summary(sql, row), id));
                    }
                    return found;
                })
                .stream()
                .sorted(Comparator.comparing((Summary row) -> !row.cylinder().equals(text))
                        .thenComparing(Summary::settled)
                        .thenComparing(Summary::id, Comparator.reverseOrder()))
                .toList();
    }

    /** Every inspection of a cylinder, newest first. */
    public List<Summary> history(String cylinder) {
        return database.read(
                sql -> sql.list(SELECT + "WHERE cylinder = ? ORDER BY id DESC", row -> summary(sql, row), cylinder));
    }

    static String searchText(Job job) {
        var details = job.details();
        return folded(String.join(
                "\n", job.cylinder(), details.order(), details.customer(), details.colour(), details.engraver()));
    }

    private static String folded(String text) {
        return text.toLowerCase(Locale.ROOT);
    }

    private static Summary summary(Sql sql, Row head) throws SQLException {
        long id = head.id("id");
        int doubts = (int) sql.number("SELECT count(*) FROM open_doubt WHERE inspection = ?", id);
        var tally = Tally.withoutFindings(!head.has("failure"), doubts);
        var groups = sql.list(
                """
                SELECT decision, route, count(*) AS findings, sum(probability) AS probability FROM judged_finding
                WHERE inspection = ? AND NOT (marked AND decision IS NULL) GROUP BY decision, route""",
                row -> new Group(
                        row.code("route", Route.class).settle(row.codeOrNull("decision", Decision.class)),
                        row.integer("findings"),
                        row.real("probability")),
                id);
        for (var group : groups) {
            tally = tally.plus(group.decision(), group.findings(), group.probability());
        }
        return new Summary(
                id,
                head.text("cylinder"),
                head.details(),
                head.at(),
                tally,
                head.codeOrNull("outcome", SignOff.Outcome.class));
    }

    private record Group(@Nullable Decision decision, int findings, double probability) {}
}
