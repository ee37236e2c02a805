package burin.imaging.cells;

import burin.domain.Region;
import burin.imaging.geometry.Detail;
import burin.imaging.numeric.Mats;
import burin.imaging.numeric.Quantiles;
import burin.imaging.tone.Recording;
import java.util.List;
import org.bytedeco.opencv.opencv_core.Mat;
import org.jspecify.annotations.Nullable;

/** Renders windows of a recording with the cells that the scan shows and the engraving file lacks. */
public final class CellModel {
    private static final int WINDOWS = 36;

    /** With this many squares inside the surface, those that hang over its edge add little. */
    private static final int FEWEST_WHOLE = 4;

    private final Recording recording;
    private final Detail detail;
    private final @Nullable Lattice lattice;
    private final @Nullable CellFit fit;

    private CellModel(Recording recording, Detail detail, @Nullable Lattice lattice, List<Sight> sights) {
        this.recording = recording;
        this.detail = detail;
        this.lattice = lattice;
        fit = lattice == null
                ? null
                : new CellFit(lattice, detail, recording.solidGrey(), recording.blankGrey(), sights);
    }

    /** A scan without a lattice gets a model that adds nothing. */
    public static CellModel learn(Recording recording, List<Region> squares) {
        var sights = sights(recording, Detail.FULL, squares);
        return new CellModel(recording, Detail.FULL, Lattice.find(sights).orElse(null), sights);
    }

    /** The same cells at half detail. */
    public CellModel coarse(List<Region> squares) {
        return new CellModel(recording, Detail.HALF, lattice, sights(recording, Detail.HALF, squares));
    }

    public boolean hasCells() {
        return lattice != null;
    }

    public Recording recording() {
        return recording;
    }

    public Detail detail() {
        return detail;
    }

    public Pictures pictures(Region window) {
        var plain = withoutCells(recording, detail, window);
        return fit == null
                ? plain
                : covered(plain.smooth(), fit.engraved(plain.smooth(), plain.scan()), plain.scan(), plain.unseen());
    }

    private static List<Sight> sights(Recording recording, Detail detail, List<Region> squares) {
        var bounds = recording.grid().bounds();
        var whole = squares.stream().filter(bounds::contains).toList();
        return Quantiles.spread(whole.size() < FEWEST_WHOLE || squares.size() > WINDOWS ? squares : whole, WINDOWS)
                .parallelStream()
                .map(square -> Mats.scoped(() -> {
                    var pictures = withoutCells(recording, detail, square);
                    return Sight.of(pictures.smooth(), pictures.scan());
                }))
                .toList();
    }

    private static Pictures withoutCells(Recording recording, Detail detail, Region window) {
        var smooth = recording.expected(window, detail);
        var unseen = recording.unseen(window);
        return covered(
                smooth, smooth, recording.scan(window, detail), unseen.empty() ? unseen : Mats.resized(unseen, smooth));
    }

    private static Pictures covered(Mat smooth, Mat expected, Mat scan, Mat unseen) {
        if (!unseen.empty()) {
            expected.copyTo(scan, unseen);
        }
        return new Pictures(smooth, expected, scan, unseen);
    }
}
