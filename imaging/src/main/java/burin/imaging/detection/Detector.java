package burin.imaging.detection;

import burin.domain.Candidate;
import burin.domain.Progress;
import burin.domain.Region;
import burin.domain.Shape;
import burin.domain.Surface;
import burin.domain.Tolerances;
import burin.imaging.Differences;
import burin.imaging.MismatchException;
import burin.imaging.cells.CellModel;
import burin.imaging.geometry.Grid;
import burin.imaging.tone.Recording;
import burin.imaging.tone.SurveySquares;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;

/** Finds the candidates of one job. */
public final class Detector {
    private static final int TILE = 1024;

    /** On a smaller surface, a {@link Sieve} takes longer to learn than it saves. */
    private static final double SIEVED_AREA = 5e7;
    /** A scan with more of its surface, or more fragments than this, beyond tolerance is no scan of this engraving. */
    private static final double MOST_DIFFERING_SHARE = 0.35;

    private static final int MOST_FRAGMENTS = 1_000_000;
    private static final double FLOOD_SHARE = 0.1;
    private static final int FLOOD_COUNT = 200;
    private static final double FLOOD_COUNT_PER_PIXEL = 1e-6;
    /** Bounds the memory for crops; it suffices for 7,000 small candidates. */
    private static final long MOST_CROP_PIXELS = 80_000_000;
    /** With a tolerance above this share of the contrast even on plain ground, holes would pass. */
    private static final double NOISIEST = 0.3;

    private final List<Recording> recordings;
    private final Tolerances tolerances;
    private final Grid grid;
    private final Grid file;
    private final Wrap wrap;
    private final ZoneRules zones;

    private record Suspect(Cluster cluster, boolean dust) {}

    public Detector(List<Recording> recordings, Surface surface, Tolerances tolerances) {
        this.recordings = recordings;
        this.tolerances = tolerances;
        grid = recordings.get(0).grid();
        file = new Grid(surface.width(), surface.height());
        wrap = new Wrap(surface.shape() == Shape.CYLINDER ? grid.rows() : 0);
        zones = new ZoneRules(tolerances, surface, grid, wrap);
    }

    public Differences detect(Progress progress) {
        var spotters =
                IntStream.range(0, recordings.size()).mapToObj(this::spotter).toList();
        var merger =
                new Merger(wrap, wrap.period() > 0 || spotters.get(0).cells().hasCells());
        var byRecording = new ArrayList<List<Cluster>>();
        for (int i = 0; i < recordings.size(); i++) {

            var fragments = sweep(
                    spotters.get(i), progress.part(0.95 * i / recordings.size(), 0.95 * (i + 1) / recordings.size()));
            byRecording.add(
                    merger.touching(fragments).stream().filter(zones::keeps).toList());
        }
        var sorted = new Witnesses(spotters, wrap).sort(byRecording);
        double differing = sorted.lasting().stream()
                        .flatMap(cluster -> cluster.fragments().stream())
                        .mapToLong(fragment -> fragment.box().areaPixels())
                        .sum()
                / grid.area();
        if (differing > MOST_DIFFERING_SHARE) {
            throw differsEverywhere(recordings.get(0));
        }
        var tracer = new ScratchTracer(recordings.get(0), wrap);
        var suspects = new ArrayList<Suspect>();
        merger.defects(sorted.lasting(), tracer).forEach(defect -> suspects.add(new Suspect(defect, false)));
        merger.defects(sorted.dust(), tracer).forEach(dust -> suspects.add(new Suspect(dust, true)));
        suspects.removeIf(suspect -> !zones.isLargeEnough(suspect.cluster));
        var kept = strongest(suspects);
        var cropper = new Cropper(spotters, file);
        var candidates = kept.parallelStream()
                .map(suspect -> new Candidate(
                        inFile(suspect.cluster.box(), tracer.closes(suspect.cluster)),
                        cropper.crops(suspect.cluster),
                        suspect.cluster.strength(),
                        suspect.dust))
                .sorted(Comparator.comparingInt(
                                (Candidate candidate) -> candidate.region().y())
                        .thenComparingInt(candidate -> candidate.region().x()))
                .toList();
        progress.report(Progress.Stage.COMPARING, 1);
        boolean flooded = kept.size() < suspects.size()
                || suspects.size() > FLOOD_COUNT + FLOOD_COUNT_PER_PIXEL * grid.area()
                || differing > FLOOD_SHARE;
        return new Differences(candidates, flooded);
    }

    private Spotter spotter(int index) {
        var recording = recordings.get(index);
        var cells = CellModel.learn(recording, SurveySquares.engraved(recording));
        var tables = ToleranceTable.learn(cells, SurveySquares.everywhere(recording));
        if (tables.get(0).tightest() > NOISIEST * recording.contrast()) {
            throw new MismatchException(
                    recording.registration().scan().image().image(),
                    "the scan is so noisy that small defects would be missed. Check lamp and exposure, then scan again.");
        }
        return new Spotter(index, cells, tables, tolerances.sensitivity() * zones.extraSensitivity());
    }

    private List<Fragment> sweep(Spotter spotter, Progress progress) {
        var sieve = grid.area() > SIEVED_AREA ? new Sieve(spotter) : null;
        var tiles = sieve == null ? grid.tiles(TILE) : sieve.tiles();
        var done = new AtomicInteger();
        var found = new AtomicLong();
        return tiles.parallelStream()
                .flatMap(tile -> {
                    progress.report(Progress.Stage.COMPARING, (double) done.getAndIncrement() / tiles.size());
                    var fragments = sieve == null ? spotter.fragments(tile) : sieve.fragments(tile);
                    if (found.addAndGet(fragments.size()) > MOST_FRAGMENTS) {
                        throw differsEverywhere(spotter.recording());
                    }
                    return fragments.stream();
                })
                .toList();
    }

    /** As many as there is room for, dust last. */
    private static List<Suspect> strongest(List<Suspect> suspects) {
        var kept = new ArrayList<Suspect>();
        long pixels = 0;
        for (var suspect : suspects.stream()
                .sorted(Comparator.comparing(Suspect::dust).thenComparingDouble(each -> -each.cluster.strength()))
                .toList()) {
            pixels += (long) Cropper.side(suspect.cluster) * Cropper.side(suspect.cluster);
            if (pixels > MOST_CROP_PIXELS) {
                break;
            }
            kept.add(suspect);
        }
        return kept;
    }

    /** A box starts within the file. One that goes all round starts at its first row. */
    private Region inFile(Region onGrid, boolean allRound) {
        var box = grid.convert(onGrid, file);
        if (wrap.period() == 0) {
            return box.overlap(file.bounds()).orElse(box);
        }
        int top = Math.floorMod(box.y(), file.rows());

        var band = new Region(0, allRound ? 0 : top, file.columns(), allRound ? file.rows() : box.height());
        return new Region(box.x(), band.y(), box.width(), band.height())
                .overlap(band)
                .orElse(box);
    }

    private static MismatchException differsEverywhere(Recording recording) {
        return new MismatchException(
                recording.registration().scan().image().image(),
                "the scan differs from the engraving file over much of the surface. Check the cylinder number and the"
                        + " colour, and that the cylinder is clean.");
    }
}
