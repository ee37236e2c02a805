package burin.inspection;

import burin.domain.Codes;
import burin.domain.Decision;
import burin.domain.Doubt;
import burin.domain.Finding;
import burin.domain.InputException;
import burin.domain.Inspection;
import burin.domain.Judgement;
import burin.domain.Rescan;
import burin.domain.Review;
import burin.domain.SignOff;
import burin.domain.Signature;
import burin.domain.StoredFinding;
import burin.domain.Summary;
import burin.domain.Verdict;
import burin.inspection.records.Lock;
import burin.inspection.reports.Reports;
import burin.inspection.reports.Terms;
import burin.storage.Database;
import burin.storage.DecisionStore;
import burin.storage.InspectionStore;
import burin.storage.SummaryStore;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds stored inspections and records what people decide about them. A decision is on the disk when it returns. */
public final class Reviews {
    private final InspectionStore inspections;
    private final DecisionStore decisions;
    private final SummaryStore summaries;
    private final Reports reports;
    private final Lock lock;

    Reviews(Database database) {
        inspections = new InspectionStore(database);
        decisions = new DecisionStore(database);
        summaries = new SummaryStore(database);
        reports = new Reports(database);
        lock = new Lock(database);
    }

    /** The newest inspection of each cylinder whose id or details contain the text; those not signed off first. */
    public List<Summary> search(String text, int limit) {
        return summaries.search(text.strip(), limit);
    }

    /** Newest first. */
    public List<Summary> history(String cylinder) {
        return summaries.history(cylinder);
    }

    public Review load(long id) {
        return inspections.load(id);
    }

    public Review newest(String cylinder) {
        var history = history(cylinder);
        if (history.isEmpty()) {
            throw new InputException(
                    "Cylinder " + cylinder + " is not in this workspace. Check its id, or inspect it.");
        }
        return load(history.get(0).id());
    }

    /** A finding as it was scored, with its crops and heatmap. */
    public Finding pictures(Review review, int finding) {
        return inspections.pictures(review.id(), finding);
    }

    /** Judges one finding. Without a type, it keeps the one it has. */
    public Review judge(Review review, int number, Decision decision, @Nullable String type, String by) {
        var finding = review.numbered(number);

        var named = type == null
                ? finding.judgedType()
                : Judgement.typeNamed(
                        type, review.inspection().compared().model().types());
        return judge(review, List.of(new Judgement(number, decision, named, Signature.now(by))));
    }

    /** Stores all of the judgements or none. */
    public Review judge(Review review, List<Judgement> judgements) {
        decisions.judge(review.id(), judgements);
        return review.judged(judgements);
    }

    /** Adds a defect that was not flagged, judged not OK, and returns its number. */
    public int mark(Review review, Finding finding, String by) {
        return decisions.mark(review.id(), finding, Signature.now(by));
    }

    public Review acknowledge(Review review, List<Doubt> doubts, String by) {
        for (var doubt : doubts) {
            if (!review.doubts().contains(doubt)) {
                throw new InputException("Cylinder " + review.cylinder() + " does not have the doubt " + Codes.of(doubt)
                        + ". \"burin show\" lists its doubts.");
            }
        }
        decisions.acknowledge(review.id(), doubts, Signature.now(by));
        return load(review.id());
    }

    /** Records that this cylinder's handedness and polarity are how the recipe's scanner shows a correct one. */
    public Review confirmOrientation(Review review, String by) {
        var presentations = review.inspection().compared().presentations();
        if (presentations.size() != 1) {
            throw new InputException("The recordings of cylinder " + review.cylinder()
                    + " differ in handedness or polarity. Confirm with another cylinder.");
        }
        lock.require();
        var signature = Signature.now(by);
        decisions.confirm(review.inspection().recipe().name(), presentations.get(0), signature);
        if (review.doubts().contains(Doubt.DIFFERENT_ORIENTATION)) {
            decisions.acknowledge(review.id(), List.of(Doubt.DIFFERENT_ORIENTATION), signature);
        }
        return load(review.id());
    }

    /** Refuses to release unless the verdict is ok at this very moment, whatever the caller last saw. The reports are stored with the sign-off, in the terms' language. */
    public Review signOff(Review review, SignOff.Outcome outcome, String note, String by, Terms terms) {
        lock.require();
        var seen = load(review.id());
        check(seen, outcome, history(seen.cylinder()).get(0).id() == seen.id());
        var signOff = new SignOff(outcome, note.strip(), Signature.now(by));
        var signed = new Review(seen.id(), seen.inspection(), seen.findings(), seen.acknowledged(), signOff);
        decisions.signOff(seen.id(), signOff, reports.all(signed, terms), (current, newest) -> {
            check(current, outcome, newest);
            if (!current.equals(seen)) {
                throw new InputException("Cylinder " + seen.cylinder()
                        + " was changed during the sign-off. Look at it, and sign off again.");
            }
        });
        return signed;
    }

    private static void check(Review review, SignOff.Outcome outcome, boolean newest) {
        if (!newest) {
            throw new InputException(
                    "Cylinder " + review.cylinder() + " has been inspected again. Sign off its newest inspection.");
        }
        if (outcome == SignOff.Outcome.RELEASE && review.verdict() != Verdict.OK) {
            throw new InputException(refusal(review));
        }
    }

    private static String refusal(Review review) {
        var tally = review.tally();
        var start = "Cylinder " + review.cylinder() + " cannot be released";
        return tally.inspected()
                ? start + " (findings not OK: " + tally.notOk() + ", findings open: " + tally.open() + ", doubts open: "
                        + tally.openDoubts() + "). Settle them, or choose rework or remake."
                : start + ", because it was not inspected. Inspect it again.";
    }

    /** Adds a doubt to an inspection that is not stored yet, if it would let a confirmed defect pass unseen. */
    Inspection mindingEarlierDefects(Inspection inspection, List<Finding> findings) {
        var places = findings.stream()
                .map(finding -> new StoredFinding(
                        0, finding.region(), finding.probability(), finding.type(), false, false, null))
                .toList();
        return rescan(new Review(Long.MAX_VALUE, inspection, places, Map.of(), null))
                        .filter(Rescan::losesDefect)
                        .isPresent()
                ? inspection.withDoubt(Doubt.EARLIER_DEFECT)
                : inspection;
    }

    /** Compares with the cylinder's last earlier inspection that succeeded, if that was of the same design. */
    public Optional<Rescan> rescan(Review review) {
        if (review.inspection().comparison() == null) {
            return Optional.empty();
        }
        return history(review.cylinder()).stream()
                .filter(summary -> summary.id() < review.id() && summary.tally().inspected())
                .findFirst()
                .map(summary -> load(summary.id()))
                .filter(earlier ->
                        earlier.inspection().design().equals(review.inspection().design()))
                .map(earlier -> Rescan.match(earlier, review));
    }
}
