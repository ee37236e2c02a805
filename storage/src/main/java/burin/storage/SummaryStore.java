package burin.storage;

import burin.domain.Decision;
import burin.domain.Job;
import burin.domain.Route;
import burin.domain.SignOff;
import burin.domain.Summary;
import burin.domain.Tally;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Lists inspections without loading their findings. */
public final class SummaryStore {
    private static final String SELECT = """
            SELECT i.*, (SELECT outcome FROM sign_off WHERE inspection = i.id ORDER BY id DESC LIMIT 1) AS outcome
            FROM inspection i
            """;

    private final Database database;

    public SummaryStore(Database database) {
        this.database = database;
    }

    /**
     * The newest inspection of each cylinder whose id or details contain the text. A cylinder with exactly that id
     * comes first, then those without a standing sign-off, each group newest first.
     */
    public List<Summary> search(String text, int limit) {
        // A release may have lapsed: its digest says so, unless that is stale.
        var query = SELECT + """
                WHERE instr(search_text, ?) AND id = (SELECT max(id) FROM inspection WHERE cylinder = i.cylinder)
                ORDER BY cylinder <> ?, CASE
                    WHEN outcome IS NULL THEN 0
                    WHEN outcome <> 'release' THEN 2
                    ELSE coalesce((SELECT iif(stale, 1, 2 * (result = 'passed')) FROM digest WHERE inspection = i.id), 1)
                END, id DESC LIMIT ?""";
        return database.read(sql -> sql.list(query, row -> summary(sql, row), folded(text), text, limit)).stream()
                .sorted(Comparator.comparing(
                        row -> row.settled() && !row.cylinder().equals(text)))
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
