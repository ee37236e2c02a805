package burin.app.ui.queue;

import burin.app.ui.Parts;
import burin.app.ui.Words;
import burin.domain.Summary;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;

/** What the queue says about each cylinder. */
record QueueColumns(Words words) {
    void addTo(TableView<Summary> table) {
        var columns = table.getColumns();
        columns.add(Parts.column(words.get("queue.cylinder"), 130, row -> Parts.label(row.cylinder(), "text-bold")));
        columns.add(Parts.column(words.get("queue.state"), 150, this::state));
        columns.add(Parts.column(
                words.get("queue.verdict"),
                160,
                row -> Parts.verdict(row.tally().verdict(), words)));
        columns.add(numeric(Parts.column(
                words.get("queue.expected"),
                165,
                row -> row.tally().inspected() ? words.number(row.tally().expectedDefects(), 1) : "–")));
        columns.add(numeric(Parts.column(
                words.get("queue.openFindings"),
                115,
                row -> row.tally().inspected()
                        ? row.tally().open() + " / " + row.tally().findings()
                        : "–")));
        columns.add(
                Parts.column(words.get("job.order"), 105, row -> row.details().order()));
        columns.add(Parts.column(
                words.get("job.customer"), 165, row -> row.details().customer()));
        columns.add(
                Parts.column(words.get("job.colour"), 105, row -> row.details().colour()));
        columns.add(Parts.column(
                words.get("job.engraver"), 105, row -> row.details().engraver()));
        columns.add(Parts.column(words.get("queue.inspected"), 150, row -> words.time(row.at())));
    }

    private static TableColumn<Summary, Summary> numeric(TableColumn<Summary, Summary> column) {
        column.getStyleClass().add("numeric");
        return column;
    }

    private String state(Summary row) {
        var outcome = row.outcome();
        var tally = row.tally();
        if (outcome != null) {
            return words.outcome(outcome, tally.verdict());
        }
        if (!tally.inspected()) {
            return words.get("state.failed");
        }
        if (tally.open() == 0 && tally.openDoubts() == 0) {
            return words.get("state.toSignOff");
        }
        return words.get(tally.open() == tally.findings() ? "state.waiting" : "state.inReview");
    }
}
