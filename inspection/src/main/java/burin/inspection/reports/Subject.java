package burin.inspection.reports;

import burin.domain.Decision;
import burin.domain.Doubt;
import burin.domain.Review;
import burin.domain.Signature;
import burin.domain.StoredFinding;
import burin.domain.Surface;
import burin.domain.records.Edition;
import burin.inspection.pdf.Pages;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** An inspection as one edition of its report tells it, in one language. */
record Subject(Review review, Edition edition, Terms terms) {
    boolean namesStaff() {
        return edition != Edition.CUSTOMER;
    }

    /** When, and who unless the report is for a customer. */
    String signed(Signature signature) {
        return namesStaff() ? terms.signature(signature) : terms.time(signature.at());
    }

    List<StoredFinding> defects() {
        return review.findings().stream()
                .filter(finding -> finding.standing() == Decision.NOT_OK)
                .toList();
    }

    /** The open findings that may well be defects. */
    List<StoredFinding> suspects() {
        return review.findings().stream()
                .filter(finding -> finding.open() && (finding.probable() || finding.decision() == Decision.UNSURE))
                .toList();
    }

    Surface surface() {
        return review.inspection().compared().surface();
    }

    /** The verdict, and what the sign-off made of it. */
    String standing() {
        var signOff = review.signOff();
        return terms.get("report.verdict") + ": " + terms.of(review.verdict()) + "  ·  "
                + (signOff == null ? terms.get("report.unsigned") : terms.outcome(signOff.outcome(), review.verdict()));
    }

    int colour() {
        return switch (review.verdict()) {
            case OK -> 0xff1a7f37;
            case NOT_OK -> Pages.RED;
            case REVIEW -> 0xff9a6700;
            case NOT_INSPECTED -> Pages.MUTED;
        };
    }

    /** What a reader needs first, by name. A value may be empty. */
    Map<String, String> summary() {
        var inspection = review.inspection();
        var details = inspection.job().details();
        var tally = review.tally();
        var signOff = review.signOff();
        var facts = new LinkedHashMap<String, String>();
        if (signOff != null) {
            facts.put(terms.get("report.signedOff"), signed(signOff.signature()));
            facts.put(terms.get("report.note"), namesStaff() ? signOff.note() : "");
        }
        facts.put(
                terms.get("report.inspected"),
                terms.time(inspection.at()) + " (" + terms.zone().getId() + ")");
        facts.put(terms.get("job.order"), details.order());
        facts.put(terms.get("job.customer"), details.customer());
        facts.put(terms.get("job.colour"), details.colour());
        facts.put(terms.get("job.engraver"), namesStaff() ? details.engraver() : "");
        facts.put(
                terms.get("report.cause"),
                namesStaff() ? terms.translate(Objects.requireNonNullElse(inspection.failure(), "")) : "");
        if (tally.inspected()) {
            facts.put(
                    terms.get("report.findings"),
                    terms.get("report.counts", tally.findings(), tally.notOk(), tally.open()));
            facts.put(
                    terms.get("report.coverage"),
                    terms.percent(inspection.compared().coverage().share()));
        }
        facts.put(
                terms.get("report.doubts"),
                review.doubts().stream().map(this::doubt).collect(Collectors.joining("; ")));
        return facts;
    }

    private String doubt(Doubt doubt) {
        var signature = review.acknowledged().get(doubt);
        return terms.of(doubt) + " ("
                + (signature == null ? terms.get("report.open") : terms.get("report.accepted", signed(signature)))
                + ")";
    }

    /** How it was inspected, by name. */
    Map<String, String> method() {
        var inspection = review.inspection();
        var recipe = inspection.recipe();
        var comparison = inspection.comparison();
        var facts = new LinkedHashMap<String, String>();
        facts.put(
                terms.get("job.recipe"),
                terms.recipe(recipe)
                        + terms.get("report.zones", recipe.tolerances().zones().size()));
        if (comparison != null) {
            var model = comparison.model();
            facts.put(
                    terms.get("report.model"),
                    model.id() + (model.simulated() ? ". " + terms.get("model.simulated") : ""));
            facts.put(terms.get("report.thresholds"), terms.thresholds(model.thresholds()));
        }
        var files = inspection.job().files();
        for (int index = 0; index < files.size(); index++) {
            // The path may come from a station with another system.
            var name = files.get(index).toString().replaceFirst("(?s).*[/\\\\]", "");
            var role = index == 0 ? terms.get("job.engraving") : terms.get("job.scan", index);
            facts.put(
                    role,
                    inspection.pagesOf(index) > 1
                            ? terms.get("report.firstPage", name, inspection.pagesOf(index))
                            : name);
            facts.put(
                    role + ", SHA-256",
                    inspection.hashes().isEmpty() ? "" : inspection.hashes().get(index));
        }
        return facts;
    }
}
