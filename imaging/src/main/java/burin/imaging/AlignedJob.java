package burin.imaging;

import burin.domain.Alignment;
import burin.domain.Coverage;
import burin.domain.MatchingPoint;
import burin.domain.Patch;
import burin.domain.Progress;
import burin.domain.Region;
import burin.domain.Resolution;
import burin.domain.Shape;
import burin.domain.Surface;
import burin.domain.Tolerances;
import burin.imaging.detection.Detector;
import burin.imaging.geometry.Grid;
import burin.imaging.geometry.Point;
import burin.imaging.geometry.Sampler;
import burin.imaging.io.TiledImage;
import burin.imaging.numeric.Mats;
import burin.imaging.registration.Registrar;
import burin.imaging.registration.Registration;
import burin.imaging.tone.Recording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * An engraving file with its scans laid on it. Thread-safe; the caller closes the images. Everything is compared and
 * shown on one grid: the engraving file's frame at the scan's resolution.
 */
public final class AlignedJob {
    /** A file this close to the scan's resolution keeps its own pixels. */
    private static final double SAME_SCALE = 0.02;

    private static final int COARSEST_SIDE = 256;

    private final List<TiledImage> scans;
    private final List<Recording> recordings;
    private final List<String> rejectedScans;
    private final Grid grid;
    private final Grid file;
    private final Surface surface;
    private final CoverageMap coverage;

    private AlignedJob(
            TiledImage engraving,
            List<TiledImage> scans,
            Shape shape,
            List<Recording> recordings,
            List<String> rejected) {
        this.scans = List.copyOf(scans);
        this.recordings = List.copyOf(recordings);
        rejectedScans = List.copyOf(rejected);
        grid = recordings.get(0).grid();
        file = new Grid(engraving.width(), engraving.height());
        var resolution = engraving.resolution().or(this::resolutionFromScan);
        surface = new Surface(shape, engraving.width(), engraving.height(), resolution.orElse(null));
        coverage = new CoverageMap(recordings);
    }

    /**
     * Registers every scan and learns its light and tone.
     *
     * @param hints none, or at least three for a scan, which then replace the search for that scan
     * @throws MismatchException when no scan can be used
     */
    public static AlignedJob align(
            TiledImage engraving, List<TiledImage> scans, Shape shape, List<MatchingPoint> hints, Progress progress) {
        var design = Sampler.ofEngraving(engraving, shape);
        var recordings = new ArrayList<Recording>();
        var failures = new ArrayList<MismatchException>();
        for (int i = 0; i < scans.size(); i++) {
            int index = i;
            var points = hints.stream().filter(point -> point.scan() == index).toList();
            var part = progress.part((double) i / scans.size(), (i + 1.0) / scans.size());
            part.report(Progress.Stage.ALIGNING, 0);
            try {
                for (var turn : Registrar.register(engraving, scans.get(i), shape, points, part.part(0, 0.8))) {
                    part.report(Progress.Stage.ALIGNING, 0.8);
                    var grid = recordings.isEmpty()
                            ? gridFor(engraving, turn)
                            : recordings.get(0).grid();
                    recordings.add(Recording.learn(design, turn, grid));
                }
            } catch (MismatchException failure) {
                failures.add(failure);
            }
        }
        if (recordings.isEmpty()) {
            throw failures.get(0);
        }
        var rejected = failures.stream()
                .map(failure -> String.valueOf(failure.getMessage()))
                .toList();
        return new AlignedJob(engraving, scans, shape, recordings, rejected);
    }

    public Surface surface() {
        return surface;
    }

    /** One for each recording. A file with more than one turn holds two. */
    public List<Alignment> alignments() {
        return IntStream.range(0, recordings.size()).mapToObj(this::alignment).toList();
    }

    /** Why each scan that was left out could not be used. */
    public List<String> rejectedScans() {
        return rejectedScans;
    }

    public Coverage coverage() {
        return coverage.inAny(file);
    }

    /**
     * Compares the whole surface.
     *
     * @throws MismatchException when the scan is too noisy, or differs nearly everywhere
     */
    public Differences differences(Tolerances tolerances, Progress progress) {
        return new Detector(recordings, surface, tolerances).detect(progress);
    }

    /** Where a point of the engraving file lies in a recording's scan file. */
    public Point inScanFile(int recording, double x, double y) {
        var scan = recordings.get(recording).registration().scan();
        return scan.image().inFile(scan.at(x / file.width(), y / file.height()));
    }

    public int gridWidth() {
        return grid.columns();
    }

    public int gridHeight() {
        return grid.rows();
    }

    /** Level k is the grid reduced 2^k times. */
    public int levels() {
        return Math.max(1, 2 + Math.getExponent(Math.max(grid.width(), grid.height()) / COARSEST_SIDE));
    }

    /** The engraving as a faultless scan would show it. The region is in the level's pixels; a cylinder's rows wrap. */
    public Patch expected(int level, Region region) {
        return Mats.scoped(() -> Mats.toPatch(recordings.get(0).expected(grid.reducedBy(1 << level), region)));
    }

    /** A recording, aligned, evenly lit and in the engraving file's polarity. */
    public Patch scan(int recording, int level, Region region) {
        return Mats.scoped(() -> Mats.toPatch(recordings.get(recording).scan(grid.reducedBy(1 << level), region)));
    }

    private static Grid gridFor(TiledImage engraving, Registration registration) {
        var size = registration.scan().warp().grid();
        boolean same = Math.abs(size.width() / engraving.width() - 1) < SAME_SCALE
                && Math.abs(size.height() / engraving.height() - 1) < SAME_SCALE;
        return same
                ? new Grid(engraving.width(), engraving.height())
                : new Grid(Math.rint(size.width()), Math.rint(size.height()));
    }

    private Alignment alignment(int index) {
        var registration = recordings.get(index).registration();
        var scan = registration.scan();
        double start = scan.wraps() ? scan.warp().phase() + scan.firstTurn().getAsDouble() : 0;
        return new Alignment(
                scans.indexOf(scan.image().image()),
                scan.image().orientation(),
                registration.polarity(),
                scan.warp().width() / file.width(),
                scan.warp().period() / file.height(),
                360 * (start - Math.floor(start)),
                registration.residual(),
                coverage.shareOf(index),
                registration.ambiguous(),
                recordings.get(index).stretch());
    }

    private Optional<Resolution> resolutionFromScan() {
        var scan = recordings.get(0).registration().scan();
        boolean transposed = scan.image().orientation().transposed();
        return scan.image()
                .image()
                .resolution()
                .map(tags -> new Resolution(
                        (transposed ? tags.yPerMm() : tags.xPerMm())
                                * file.width()
                                / scan.warp().width(),
                        (transposed ? tags.xPerMm() : tags.yPerMm())
                                * file.height()
                                / scan.warp().period()));
    }
}
