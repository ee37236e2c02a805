package burin.imaging.registration;

import burin.domain.Orientation;
import burin.domain.Polarity;
import burin.domain.Region;
import burin.domain.Shape;
import burin.imaging.geometry.Grid;
import burin.imaging.geometry.Sampler;
import burin.imaging.geometry.UprightImage;
import burin.imaging.geometry.Warp;
import burin.imaging.io.TiledImage;
import burin.imaging.numeric.Mats;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Correlates thumbnails over orientations and scales. */
final class PlacementSearch {
    private static final int GUESSES_PER_ROUND = 5;

    /** No scan but an upright one is preferred more, so none can score above this. */
    private static final double TURNED_PREFERENCE = 1.01;
    /** The first thumbnails show all of a scan this small, and finer ones would only delay its refusal. */
    private static final int WELL_SEEN_PIXELS = 3_000_000;

    private final Sampler engraving;
    private final TiledImage scan;
    private final Shape shape;

    private record Trial(UprightImage scan, Grid size) {}

    private record Scored(Placement placement, double score) {}

    PlacementSearch(Sampler engraving, TiledImage scan, Shape shape) {
        this.engraving = engraving;
        this.scan = scan;
        this.shape = shape;
    }

    /** Ever wider and finer searches, each giving its best guesses first. Most jobs need only the first. */
    List<Supplier<List<Placement>>> rounds() {
        List<Supplier<List<Placement>>> rounds = List.of(
                () -> search(ScaleGuesses::likely, 224),
                () -> search(guesses -> guesses.sweep(0.02), 192),
                () -> search(ScaleGuesses::aroundLikely, 640),
                () -> search(guesses -> guesses.sweep(0.01), 400));
        return (long) scan.width() * scan.height() > WELL_SEEN_PIXELS ? rounds : rounds.subList(0, 2);
    }

    private List<Placement> search(Function<ScaleGuesses, List<Grid>> sizes, int thumbnailSide) {
        var trials = new ArrayList<Trial>();
        for (var orientation : Orientation.values()) {
            var upright = new UprightImage(scan, orientation);
            sizes.apply(new ScaleGuesses(engraving.image().image(), upright, shape))
                    .forEach(size -> trials.add(new Trial(upright, size)));
        }
        if (trials.isEmpty()) {
            return List.of();
        }
        var size = trials.get(0).size;
        var thumbnail = Correlator.gridFor(size, Math.min(size.area() / 4, (double) thumbnailSide * thumbnailSide));
        var scored = Mats.scoped(() -> {
            var widest = trials.stream()
                    .map(trial -> extent(trial, thumbnail))
                    .reduce(Region::union)
                    .orElseThrow();
            var reference = Correlator.outline(engraving.read(thumbnail, thumbnail.bounds()));
            var correlator = new Correlator(reference, widest.width(), widest.height(), engraving.wraps());
            var upright = trials.stream()
                    .collect(Collectors.partitioningBy(trial -> trial.scan.orientation() == Orientation.UPRIGHT));
            var found = new ArrayList<>(placeAll(upright.getOrDefault(true, List.of()), thumbnail, correlator));
            if (found.stream().noneMatch(guess -> guess.score > TURNED_PREFERENCE)) {
                found.addAll(placeAll(upright.getOrDefault(false, List.of()), thumbnail, correlator));
            }
            found.sort(Comparator.comparingDouble(guess -> -guess.score));
            return found;
        });
        return scored.stream()
                .filter(guess -> guess.score > 0.6 * scored.get(0).score)
                .limit(GUESSES_PER_ROUND)
                .map(Scored::placement)
                .toList();
    }

    private List<Scored> placeAll(List<Trial> trials, Grid thumbnail, Correlator correlator) {
        return trials.parallelStream()
                .flatMap(trial -> Mats.scoped(() -> place(trial, thumbnail, correlator)).stream())
                .toList();
    }

    /** The scan, or its first turn, in thumbnail pixels. */
    private Region extent(Trial trial, Grid thumbnail) {
        double turns = trial.scan.height() / trial.size.height();
        return new Region(0, 0, (int) (trial.scan.width() / trial.size.width() * thumbnail.width()), (int)
                Math.round((engraving.wraps() ? Math.min(1, turns) : turns) * thumbnail.height()));
    }

    private List<Scored> place(Trial trial, Grid thumbnail, Correlator correlator) {
        var size = trial.size;
        var sampler = Sampler.unrolled(trial.scan, Warp.plain(0, size.width(), size.height(), 0));
        var outline = Correlator.outline(sampler.read(thumbnail, extent(trial, thumbnail)));
        double pixel = size.width() / thumbnail.width();
        var guesses = new ArrayList<Scored>();
        for (var peak : correlator.peaks(outline, 0.7, 2)) {
            var warp = Warp.plain(peak.dx() * pixel, size.width(), size.height(), -peak.dy() / thumbnail.height());
            var polarity = peak.score() > 0 ? Polarity.BRIGHT_FIELD : Polarity.DARK_FIELD;
            guesses.add(new Scored(
                    new Placement(trial.scan, polarity, warp, pixel),
                    Math.abs(peak.score()) * preference(trial.scan.orientation())));
        }
        return guesses;
    }

    /** Breaks the tie on a symmetric design. Flat parts are often symmetric and seldom turned. */
    private double preference(Orientation orientation) {
        if (orientation == Orientation.UPRIGHT) {
            return engraving.wraps() ? 1.03 : 1.2;
        }
        return orientation.mirrored() ? 1 : TURNED_PREFERENCE;
    }
}
