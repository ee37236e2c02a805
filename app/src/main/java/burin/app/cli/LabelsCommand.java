package burin.app.cli;

import burin.domain.Codes;
import burin.domain.Decision;
import burin.domain.InputException;
import burin.domain.Progress;
import burin.domain.learning.FindingFilter;
import burin.domain.learning.FindingKey;
import burin.domain.learning.ListedFinding;
import burin.domain.plots.Table;
import burin.inference.runs.Run;
import burin.inspection.learning.Labels;
import burin.lab.Exports;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "labels", description = "List stored findings with their labels, check the labels, or correct them.")
@SuppressWarnings("NullAway.Init")
final class LabelsCommand implements Runnable {
    private static final int ROWS_AT_ONCE = 1000;

    @ParentCommand
    BurinCommand burin;

    @Option(names = "--queue", paramLabel = "NAME", description = "all (the default), suspect or disputed.")
    FindingFilter.Queue queue = FindingFilter.Queue.ALL;

    @Option(names = "--label", paramLabel = "LABEL", description = "ok, not-ok, dust, unsure or unjudged.")
    FindingFilter.Label label = FindingFilter.Label.ANY;

    @Option(names = "--type", paramLabel = "TYPE", description = "Only this type.")
    String type = "";

    @Option(names = "--min-probability", paramLabel = "P", description = "From 0 to 1.")
    double least;

    @Option(names = "--max-probability", paramLabel = "P", description = "From 0 to 1.")
    double most = 1;

    @Option(names = "--cylinder", paramLabel = "TEXT", description = "Part of a cylinder's id or details.")
    String cylinder = "";

    @Option(names = "--person", paramLabel = "NAME", description = "Whose judgement stands.")
    String person = "";

    @Option(names = "--since", paramLabel = "YYYY-MM-DD", description = "The first day of that judgement.")
    @Nullable
    LocalDate since;

    @Option(names = "--until", paramLabel = "YYYY-MM-DD", description = "The last day.")
    @Nullable
    LocalDate until;

    @Option(
            names = "--limit",
            paramLabel = "N",
            description = "Only the first so many. Default: 1,000 when printing, else all.")
    int limit = Integer.MAX_VALUE;

    @Option(names = "--out", paramLabel = "FILE", description = "Write CSV instead of printing.")
    @Nullable
    Path out;

    @Override
    public void run() {
        var keys = search();
        boolean cut = out == null && limit == Integer.MAX_VALUE && keys.size() > ROWS_AT_ONCE;
        print(cut ? keys.subList(0, ROWS_AT_ONCE) : keys);
        if (cut) {
            burin.err()
                    .println("These are the first " + ROWS_AT_ONCE + " of " + keys.size()
                            + ". Use --limit or --out for more.");
        }
    }

    @Command(description = "Get a second opinion on every label, which ranks the suspect queue.")
    void check(
            @Option(names = "--epochs", paramLabel = "N", description = "Of each model.", defaultValue = "0")
                    int epochs,
            @Mixin Person by) {
        var record = burin.workspace().learning().training().planCheck(DataSetsCommand.freeze(burin, by.name), epochs);
        RunsCommand.perform(burin, burin.workspace().runs().create(record));
    }

    /** The work of a run that checks labels. */
    static void work(BurinCommand burin, Run run, Progress progress) {
        int checked = burin.workspace().learning().training().check(run, progress);
        burin.err()
                .println(checked + " labels checked. \"burin labels --queue suspect\" lists the most doubtful first.");
    }

    @Command(description = "Judge all that the options before \"set\" select.")
    void set(
            @Parameters(paramLabel = "DECISION", description = "ok, not-ok, dust or unsure.") Decision decision,
            @Option(names = "--type", paramLabel = "TYPE", description = "The new type.") @Nullable String newType,
            @Option(names = "--expect", paramLabel = "N", required = true, description = "How many you mean to change.")
                    int expected,
            @Mixin Person by) {
        var keys = search();
        if (keys.size() != expected) {
            throw new InputException(keys.size() + " findings match, not " + expected
                    + ", so none was changed. List them with the same options first.");
        }
        var edit = labels().relabel(keys, decision, newType, by.name);
        burin.err().println(keys.size() + " findings are now " + Codes.of(decision) + ".");
        if (!edit.released().isEmpty()) {
            burin.err().println("These cylinders had been released: " + String.join(", ", edit.released()));
        }
    }

    @Command(description = "List every judgement of a finding, oldest first.")
    void history(@Parameters(paramLabel = "CYLINDER") String id, @Parameters(paramLabel = "FINDING") int number) {
        TableText.print(
                burin.out(),
                List.of("at", "by", "label", "type"),
                labels().history(key(burin, id, number)).stream()
                        .map(judgement -> List.of(
                                judgement.signature().at().truncatedTo(ChronoUnit.SECONDS),
                                judgement.signature().by(),
                                code(judgement.decision()),
                                Objects.toString(judgement.type(), "")))
                        .toList());
    }

    @Command(description = "List the findings that look most like one to the active model.")
    void similar(@Parameters(paramLabel = "CYLINDER") String id, @Parameters(paramLabel = "FINDING") int number) {
        List<FindingKey> keys;
        try (var progress = new ProgressLine(burin.err(), "findings")) {
            keys = labels().similar(key(burin, id, number), progress);
        }
        print(first(keys));
    }

    /** A finding of a cylinder's newest inspection. */
    static FindingKey key(BurinCommand burin, String cylinder, int number) {
        var review = burin.workspace().reviews().newest(cylinder);
        return new FindingKey(review.id(), review.numbered(number).number());
    }

    private List<FindingKey> search() {
        if (queue == FindingFilter.Queue.SUSPECT && labels().lastCheck().isEmpty()) {
            throw new InputException("The labels have not been checked yet. Run \"burin labels check\" first.");
        }
        return first(
                labels().search(new FindingFilter(label, type, least, most, cylinder, person, since, until), queue));
    }

    private List<FindingKey> first(List<FindingKey> keys) {
        return keys.subList(0, Math.max(0, Math.min(limit, keys.size())));
    }

    private void print(List<FindingKey> keys) {
        var header = List.of(
                "cylinder", "finding", "label", "type", "by", "probability", "second_probability", "second_type");
        var rows = new ArrayList<List<Object>>();
        for (int from = 0; from < keys.size(); from += ROWS_AT_ONCE) {
            labels().describe(keys.subList(from, Math.min(keys.size(), from + ROWS_AT_ONCE)))
                    .forEach(listed -> rows.add(row(listed)));
        }
        if (out == null) {
            TableText.print(burin.out(), header, rows);
        } else {
            Exports.write(Table.of("Labels", header, rows), out);
        }
    }

    private static List<Object> row(ListedFinding listed) {
        var finding = listed.finding();
        var judgement = finding.judgement();
        var second = listed.secondOpinion();
        return List.of(
                listed.origin().cylinder(),
                finding.number(),
                code(finding.decision()),
                finding.type(),
                judgement == null ? "" : judgement.signature().by(),
                finding.probability(),
                second == null ? Double.NaN : second.probability(),
                second == null ? "" : second.type());
    }

    private static String code(@Nullable Decision decision) {
        return Codes.of(decision == null ? FindingFilter.Label.UNJUDGED : decision);
    }

    private Labels labels() {
        return burin.workspace().learning().labels();
    }
}
