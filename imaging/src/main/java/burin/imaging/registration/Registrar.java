package burin.imaging.registration;

import burin.domain.MatchingPoint;
import burin.domain.Progress;
import burin.domain.Shape;
import burin.imaging.MismatchException;
import burin.imaging.geometry.Sampler;
import burin.imaging.io.Heartbeat;
import burin.imaging.io.TiledImage;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Tries placements until one holds up at full resolution, or says why none does. */
public final class Registrar {
    /** The share of probes that must agree for the scan to count as showing this design. */
    private static final double LEAST_AGREEMENT = 0.5;
    /** With this share no other placement is worth trying. */
    private static final double AMPLE_AGREEMENT = 0.8;
    /** Copies are told apart once the warp is right to a fraction of an overview pixel. */
    private static final int COPY_CHECK_LEVEL = 2;

    /** In grey levels. */
    private static final int FAINTEST_CONTENT = 8;

    private final Sampler engraving;
    private final boolean marked;
    private final Heartbeat progress;
    private @Nullable ProbeSites sites;

    private record Fitted(Refinement refinement, boolean ambiguous) {}

    private Registrar(Sampler engraving, boolean marked, Progress progress) {
        this.progress = new Heartbeat(progress, Progress.Stage.ALIGNING);
        this.engraving = engraving;
        this.marked = marked;
    }

    /** One registration for each turn in the scan. Matching points, if there are any, replace the search. */
    public static List<Registration> register(
            TiledImage engraving, TiledImage scan, Shape shape, List<MatchingPoint> points, Progress progress) {
        requireContent(engraving, scan);
        var design = Sampler.ofEngraving(engraving, shape);
        List<Supplier<List<Placement>>> rounds = points.isEmpty()
                ? new PlacementSearch(design, scan, shape).rounds()
                : List.of(() -> MarkedPlacement.from(design, scan, points));
        var best = new Registrar(design, !points.isEmpty(), progress).bestOf(rounds);
        if (best.isPresent() && best.get().refinement.blur() > Verification.WORST_BLUR) {
            throw new MismatchException(
                    scan,
                    String.format(
                            Locale.ROOT,
                            "the scan is blurred by about %.0f pixels, which hides small defects. Focus the camera and"
                                    + " scan again.",
                            best.get().refinement.blur()));
        }
        return best.filter(fitted -> fitted.refinement.agreement() >= LEAST_AGREEMENT)
                .map(fitted -> Registration.perTurn(fitted.refinement, design.wraps(), fitted.ambiguous))
                .orElseThrow(() -> new MismatchException(
                        scan,
                        "the scan does not match " + engraving.file().getFileName()
                                + ". It shows another design, or is too blurred or distorted to align. Check the"
                                + " cylinder number and the focus, or mark matching points."));
    }

    private Optional<Fitted> bestOf(List<Supplier<List<Placement>>> rounds) {
        Fitted best = null;
        for (int round = 0; round < rounds.size(); round++) {
            for (var placement : rounds.get(round).get()) {
                progress.report(Progress.Stage.ALIGNING, (double) round / rounds.size());
                var fitted = fit(placement).orElse(null);
                if (fitted != null && (best == null || fitted.refinement.agreement() > best.refinement.agreement())) {
                    best = fitted;
                }
                if (best != null && best.refinement.agreement() >= AMPLE_AGREEMENT) {
                    return Optional.of(best);
                }
            }
            if (best != null && best.refinement.agreement() >= LEAST_AGREEMENT) {
                break;
            }
        }
        return Optional.ofNullable(best);
    }

    private Optional<Fitted> fit(Placement first) {
        var where = sitesFor(first);
        var rough = roughly(first, where);
        boolean ambiguous = false;
        // A better copy may lose to a third, so the check repeats. A person's points are not second-guessed.
        for (int round = 0; round < 3 && rough.isPresent() && !marked; round++) {
            var outcome = CopyCheck.of(engraving, rough.get(), progress);
            ambiguous = outcome.ambiguous();
            var better = outcome.better().flatMap(placement -> roughly(placement, where));
            if (better.isEmpty()) {
                break;
            }
            rough = better;
        }
        boolean stillAmbiguous = ambiguous;
        return rough.flatMap(refinement -> refinement.downTo(0, engraving, where, progress))
                .map(refinement -> new Fitted(refinement, stillAmbiguous));
    }

    private Optional<Refinement> roughly(Placement placement, ProbeSites where) {
        var begun = Refinement.begin(engraving, where, placement, progress);
        return begun.downTo(Math.max(COPY_CHECK_LEVEL, begun.level() - 3), engraving, where, progress);
    }

    private ProbeSites sitesFor(Placement placement) {
        if (sites == null) {
            sites = new ProbeSites(engraving, placement.warp().grid());
        }
        return sites;
    }

    private static void requireContent(TiledImage engraving, TiledImage scan) {
        var designed = Variety.of(engraving);
        if (designed.overall() < FAINTEST_CONTENT) {
            throw new MismatchException(
                    engraving, "the engraving file is blank, so no scan can be aligned to it. Check the file.");
        }
        var seen = Variety.of(scan);
        if (seen.overall() < FAINTEST_CONTENT
                || (seen.withinLines() < FAINTEST_CONTENT && designed.withinLines() > 8 * FAINTEST_CONTENT)) {
            throw new MismatchException(scan, "the scan is blank. Check lamp and camera, then scan again.");
        }
    }
}
