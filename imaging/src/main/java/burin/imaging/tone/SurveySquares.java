package burin.imaging.tone;

import burin.domain.Region;
import burin.imaging.geometry.Grid;
import burin.imaging.numeric.Quantiles;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A bounded sample of the surface that has every tone and many edges in it. */
public final class SurveySquares {
    private static final int SIDE = 256;
    private static final int PER_TONE = 6;
    private static final int ON_EDGES = 48;
    private static final int ANYWHERE = 24;

    private SurveySquares() {}

    /** Those of {@link #engraved}, and more spread evenly, so that the blank of a nearly blank design is well known. */
    public static List<Region> everywhere(Recording recording) {
        var squares = new LinkedHashSet<>(engraved(recording));
        Quantiles.spread(recording.samples(), ANYWHERE)
                .forEach(sample -> squares.add(at(recording.grid(), sample.u(), sample.v())));
        return squares.stream()
                .flatMap(square -> square.overlap(recording.grid().bounds()).stream())
                .toList();
    }

    /** Equal squares that do not overlap. */
    public static List<Region> engraved(Recording recording) {
        var grid = recording.grid();
        var squares = new LinkedHashSet<Region>();
        var byTone = recording.samples().stream()
                .filter(ToneSample::flat)
                .collect(Collectors.groupingBy(
                        sample -> (int) Math.ceil(sample.tone() / 17), TreeMap::new, Collectors.toList()));
        for (var samples : byTone.values()) {
            Quantiles.spread(samples, PER_TONE).forEach(sample -> squares.add(at(grid, sample.u(), sample.v())));
        }
        Quantiles.spread(recording.registration().probes(), ON_EDGES)
                .forEach(probe -> squares.add(at(grid, probe.u(), probe.v())));
        return List.copyOf(squares);
    }

    private static Region at(Grid grid, double u, double v) {
        return new Region((int) (u * grid.width()) / SIDE * SIDE, (int) (v * grid.height()) / SIDE * SIDE, SIDE, SIDE);
    }
}
