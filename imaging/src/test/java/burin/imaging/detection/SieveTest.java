package burin.imaging.detection;

import static org.junit.jupiter.api.Assertions.assertTrue;

import burin.domain.Orientation;
import burin.domain.Progress;
import burin.domain.Region;
import burin.imaging.OpenJob;
import burin.imaging.cells.CellModel;
import burin.imaging.geometry.Grid;
import burin.imaging.geometry.Sampler;
import burin.imaging.registration.Registrar;
import burin.imaging.tone.Recording;
import burin.imaging.tone.SurveySquares;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SieveTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"4, UPRIGHT", "13, QUARTER_TURN_LEFT"})
    void findsEachDefectAsWholeAsTheFullComparison(double pitch, Orientation orientation) {
        var truth = OpenJob.plain(2)
                .withSize(2001, 1201)
                .withCellPitch(pitch)
                .withOrientation(orientation)
                .withDefect("scratch", new Region(900, 700, 400, 60))
                .withDefect("pale", new Region(300, 600, 200, 200));
        // The smallest holes, on even and odd columns and rows.
        for (int hole = 0; hole < 4; hole++) {
            truth = truth.withDefect("hole", new Region(300 + 301 * hole, 300 + hole / 2, 4, 4));
        }
        try (var job = OpenJob.of(truth, folder)) {
            var spotter = spotter(job);
            var all = spotter.recording().grid().bounds();
            var sieve = new Sieve(spotter);
            var sieved = sieve.fragments(all);
            var compared = spotter.fragments(all);

            assertTrue(
                    sieve.suspicious(all).stream().mapToLong(Region::areaPixels).sum() < all.areaPixels() / 5);
            for (var defect : truth.defects()) {
                var around = defect.region().grownBy(4);
                var whole = extent(compared, around).orElseThrow();
                var found = extent(sieved, around).orElseThrow();
                assertTrue(
                        found.grownBy(1).contains(whole) && whole.grownBy(1).contains(found), whole + " and " + found);
            }
        }
    }

    private static Optional<Region> extent(List<Fragment> fragments, Region around) {
        return fragments.stream().map(Fragment::box).filter(around::intersects).reduce(Region::union);
    }

    private static Spotter spotter(OpenJob job) {
        var engraving = job.engraving();
        var shape = job.truth().shape();
        var recording = Recording.learn(
                Sampler.ofEngraving(engraving, shape),
                Registrar.register(engraving, job.scans().get(0), shape, List.of(), Progress.SILENT)
                        .get(0),
                new Grid(engraving.width(), engraving.height()));
        var cells = CellModel.learn(recording, SurveySquares.engraved(recording));
        return new Spotter(0, cells, ToleranceTable.learn(cells, SurveySquares.everywhere(recording)), 1);
    }
}
