package burin.inspection.reports;

import burin.domain.Codes;
import burin.domain.Judgement;
import burin.domain.Review;
import burin.domain.Signature;
import burin.domain.StoredFinding;
import burin.domain.WholeFile;
import burin.domain.plots.Table;
import burin.domain.records.Format;
import burin.inspection.pdf.Pages;
import burin.storage.Database;
import burin.storage.InspectionStore;
import burin.storage.ModelStore;
import burin.storage.RecipeStore;
import burin.storage.ReportStore;
import burin.storage.SummaryStore;
import burin.storage.UpkeepStore;
import burin.storage.tables.Csv;
import burin.storage.tables.Xlsx;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.stream.Collectors;

/** Who did what and when: for one cylinder, and for the workspace's settings. Oldest first. */
public final class Trace {
    private final SummaryStore summaries;
    private final InspectionStore inspections;
    private final ReportStore reports;
    private final RecipeStore recipes;
    private final ModelStore models;
    private final UpkeepStore upkeep;
    private final Terms terms;

    private record Event(Signature signature, String kind, String details) {}

    public Trace(Database database, Terms terms) {
        summaries = new SummaryStore(database);
        inspections = new InspectionStore(database);
        reports = new ReportStore(database);
        recipes = new RecipeStore(database);
        models = new ModelStore(database);
        upkeep = new UpkeepStore(database);
        this.terms = terms;
    }

    /** Saves a trace as PDF, XLSX or CSV, by the file's name. */
    public void save(Table trace, Path file) {
        var bytes = switch (Format.of(file)) {
            case PDF ->
                Pages.write(
                        trace.title(),
                        terms.locale(),
                        pages -> pages.table(Table.of(terms.zone().getId(), trace.header(), trace.rows())));
            case XLSX -> Xlsx.bytes(List.of(Table.of(terms.get("trace.sheet"), trace.header(), trace.rows())));
            case CSV -> Csv.bytes(trace);
        };
        WholeFile.write(file, draft -> Files.write(draft, bytes));
    }

    public Table of(String cylinder) {
        var events = new ArrayList<Event>();
        var history = summaries.history(cylinder);
        for (int index = history.size() - 1; index >= 0; index--) {
            var review = inspections.load(history.get(index).id());
            var own = new ArrayList<Event>();
            own.add(inspected(review));
            own.addAll(judgements(review));
            review.acknowledged()
                    .forEach((doubt, signature) -> own.add(new Event(signature, "trace.accepted", terms.of(doubt))));
            for (var issue : reports.issues(review.id())) {
                own.add(new Event(
                        issue.signature(),
                        "trace.report",
                        terms.get(
                                "trace.reportDetails",
                                terms.of(issue.edition()),
                                issue.format().name(),
                                terms.get(issue.signed() ? "trace.signed" : "trace.current"),
                                issue.sha256())));
            }
            // Each inspection numbers its findings anew.
            var place = history.size() == 1 ? "" : terms.get("trace.place", history.size() - index);
            own.forEach(event -> events.add(new Event(event.signature(), event.kind(), place + event.details())));
        }
        var signOffs = reports.signOffs(cylinder);
        for (int index = 0; index < signOffs.size(); index++) {
            var stored = signOffs.get(index);
            var signOff = stored.signOff();
            var summary = history.stream()
                    .filter(one -> one.id() == stored.inspection())
                    .findFirst();
            boolean lapsed = summary.filter(
                            one -> signOff.outcome().lapsesAt(one.tally().verdict()))
                    .isPresent();
            events.add(new Event(
                    signOff.signature(),
                    "trace.signOff",
                    terms.get("report.card", index + 1, terms.of(signOff.outcome(), "done"))
                            + (signOff.note().isEmpty() ? "" : ": " + signOff.note())
                            + (lapsed ? " (" + terms.get("trace.lapsed") + ")" : "")));
        }
        return table(terms.get("trace.title", cylinder), events);
    }

    private Event inspected(Review review) {
        var inspection = review.inspection();
        var comparison = inspection.comparison();
        var signature = new Signature("", inspection.at());
        if (comparison == null) {
            return new Event(signature, "Verdict.not-inspected", terms.translate(String.valueOf(inspection.failure())));
        }
        long flagged =
                review.findings().stream().filter(finding -> !finding.marked()).count();
        return new Event(
                signature,
                "trace.inspected",
                terms.get(
                        "trace.inspectedDetails",
                        flagged,
                        comparison.model().id(),
                        inspection.recipe().name(),
                        inspection.recipe().version()));
    }

    private List<Event> judgements(Review review) {
        var flagged = review.findings().stream()
                .filter(finding -> !finding.marked())
                .map(StoredFinding::number)
                .collect(Collectors.toSet());
        var before = new HashMap<Integer, Judgement>();
        var events = new ArrayList<Event>();
        for (var judgement : reports.judgements(review.id())) {
            var earlier = before.put(judgement.finding(), judgement);
            var kind = earlier != null
                    ? "trace.relabelled"
                    : flagged.contains(judgement.finding()) ? "trace.judged" : "trace.marked";
            events.add(new Event(
                    judgement.signature(),
                    kind,
                    terms.get(
                            "trace.finding",
                            judgement.finding(),
                            (earlier == null ? "" : label(earlier) + " → ") + label(judgement))));
        }
        return events;
    }

    private String label(Judgement judgement) {
        var decision = judgement.decision();
        var type = judgement.type();
        return (decision == null ? terms.get("report.open") : terms.of(decision))
                + (type == null ? "" : " (" + terms.type(type) + ")");
    }

    /** Recipes, models, thresholds, the lock, backups and bundles. */
    public Table changes() {
        var events = new ArrayList<Event>();
        for (var name : recipes.names()) {
            var versions = recipes.history(name);
            for (int index = versions.size() - 1; index >= 0; index--) {
                var recipe = versions.get(index).recipe();
                var zoned = recipes.zonedDesign(recipe)
                        .map(design -> terms.get("trace.zoned", design.substring(0, Math.min(design.length(), 12))));
                events.add(new Event(
                        versions.get(index).signature(), "job.recipe", terms.recipe(recipe) + zoned.orElse("")));
            }
        }
        for (var step : models.history()) {
            events.add(new Event(
                    step.signature(),
                    "trace." + Codes.of(step.step()),
                    (terms.get("report.model") + " " + step.model() + ". " + terms.thresholds(step.thresholds()) + " "
                                    + step.note())
                            .strip()));
        }
        upkeep.history()
                .forEach(done ->
                        events.add(new Event(done.signature(), "trace." + Codes.of(done.kind()), done.detail())));
        return table(terms.get("trace.changes"), events);
    }

    private Table table(String title, List<Event> events) {
        return Table.of(
                title,
                terms.list("trace.header"),
                events.stream()
                        .sorted(Comparator.comparing(event -> event.signature().at()))
                        .map(event -> List.of(
                                terms.local(event.signature().at()),
                                event.signature().by(),
                                terms.get(event.kind()),
                                event.details()))
                        .toList());
    }
}
