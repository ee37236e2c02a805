package burin.imaging.registration;

import burin.domain.Region;
import burin.imaging.geometry.Grid;
import burin.imaging.geometry.Sampler;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/**
 * Where a recording is present, aligned and sharp. The nearest probes vote, so that blank areas follow the engraving
 * around them and a single probe on a defect decides nothing.
 */
public final class Verification {
    /** The Gaussian sigma, in pixels, beyond which the smallest defects fade into the tolerance. */
    static final double WORST_BLUR = 3.0;

    private static final int VOTERS = 7;

    private final Sampler scan;
    private final Grid size;
    private final Ballot aligned;
    private final Ballot sharp;
    private final Ballot anchors;

    private record Vote(double x, double y, boolean good) {}

    Verification(Sampler scan, Refinement refinement) {
        this.scan = scan;
        size = scan.warp().grid();
        var probes = refinement.probes();
        aligned = new Ballot(probes.stream().filter(Probe::telling).toList(), refinement::agrees);
        sharp = new Ballot(
                probes.stream()
                        .filter(probe -> probe.matches() && probe.blur().isPresent())
                        .toList(),
                probe -> probe.blur().orElseThrow() <= WORST_BLUR);
        anchors = new Ballot(probes.stream().filter(refinement::agrees).toList(), probe -> true);
    }

    public boolean verifies(Grid grid, Region region) {
        double x = region.centreX() / grid.width() * size.width();
        double y = scan.turnOf(region.centreY() / grid.height()) * size.height();
        return scan.covers(grid, region) && aligned.passes(x, y) && sharp.passes(x, y);
    }

    /** How many scan pixels the warp may be off at a point. It grows with the distance from any engraving. */
    public double slack(double u, double v) {
        double x = u * size.width();
        double y = scan.turnOf(v) * size.height();
        var nearest = anchors.nearest(x, y, VOTERS);
        double distance = nearest.isEmpty() ? size.height() : distance(nearest.get(nearest.size() - 1), x, y);
        return Math.min(2 + 0.04 * distance, 10 + 0.008 * distance);
    }

    private static double distance(Vote vote, double x, double y) {
        return Math.sqrt((vote.x - x) * (vote.x - x) + (vote.y - y) * (vote.y - y));
    }

    /** Votes sorted by row, so that a search stops at the rows that are too far. */
    private final class Ballot {
        private final List<Vote> votes;
        private final boolean unanimous;

        Ballot(List<Probe> probes, Predicate<Probe> good) {
            votes = probes.stream()
                    .map(probe -> new Vote(probe.u() * size.width(), probe.t() * size.height(), good.test(probe)))
                    .sorted(Comparator.comparingDouble(Vote::y))
                    .toList();
            unanimous = votes.stream().allMatch(Vote::good);
        }

        boolean passes(double x, double y) {
            if (unanimous) {
                return true;
            }
            var voters = nearest(x, y, VOTERS);
            return 2 * voters.stream().filter(Vote::good).count() >= voters.size();
        }

        List<Vote> nearest(double x, double y, int count) {
            int found = Collections.binarySearch(votes, new Vote(x, y, true), Comparator.comparingDouble(Vote::y));
            int start = found < 0 ? -found - 1 : found;
            var nearest = new ArrayList<Vote>();
            double furthest = Double.MAX_VALUE;
            for (int step : new int[] {1, -1}) {
                int i = step > 0 ? start : start - 1;
                for (; i >= 0 && i < votes.size() && Math.abs(votes.get(i).y - y) < furthest; i += step) {
                    if (distance(votes.get(i), x, y) < furthest) {
                        int place = nearest.size();
                        while (place > 0 && distance(nearest.get(place - 1), x, y) > distance(votes.get(i), x, y)) {
                            place--;
                        }
                        nearest.add(place, votes.get(i));
                        if (nearest.size() > count) {
                            nearest.remove(count);
                            furthest = distance(nearest.get(count - 1), x, y);
                        }
                    }
                }
            }
            return nearest;
        }
    }
}
