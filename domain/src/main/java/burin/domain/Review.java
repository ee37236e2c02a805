package burin.domain;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A stored inspection with all that people have decided about it so far.
 *
 * @param findings by number, without withdrawn marks
 */
public record Review(
        long id,
        Inspection inspection,
        List<StoredFinding> findings,
        Map<Doubt, Signature> acknowledged,
        @Nullable SignOff signOff) {

    public Review {
        findings = findings.stream().filter(finding -> !finding.withdrawn()).toList();
        acknowledged = Map.copyOf(acknowledged);
    }

    public String cylinder() {
        return inspection.job().cylinder();
    }

    public Optional<StoredFinding> finding(int number) {
        return findings.stream().filter(finding -> finding.number() == number).findFirst();
    }

    /** For a number that a person gave. */
    public StoredFinding numbered(int number) {
        return finding(number)
                .orElseThrow(() -> new InputException("Cylinder " + cylinder() + " has no finding " + number
                        + ". \"burin show\" lists its findings."));
    }

    /** All that the inspection raised, in a fixed order. */
    public List<Doubt> doubts() {
        return Arrays.stream(Doubt.values())
                .filter(inspection.doubts()::contains)
                .toList();
    }

    public List<Doubt> openDoubts() {
        return doubts().stream()
                .filter(doubt -> !acknowledged.containsKey(doubt))
                .toList();
    }

    public Tally tally() {
        var tally = Tally.withoutFindings(
                inspection.comparison() != null, openDoubts().size());
        for (var finding : findings) {
            tally = tally.plus(finding.standing(), 1, finding.probability());
        }
        return tally;
    }

    public Verdict verdict() {
        return tally().verdict();
    }

    /** This review after the judgements, at most one for each finding. */
    public Review judged(List<Judgement> judgements) {
        var byFinding = judgements.stream().collect(Collectors.toMap(Judgement::finding, Function.identity()));
        var updated = findings.stream()
                .map(finding -> {
                    var judgement = byFinding.get(finding.number());
                    return judgement == null ? finding : finding.judged(judgement);
                })
                .toList();
        return new Review(id, inspection, updated, acknowledged, signOff);
    }
}
