package burin.sample;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import burin.domain.Orientation;
import burin.domain.Polarity;
import burin.domain.Region;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GeometryTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void holeAppearsWhereTheTrueMapSays(Orientation orientation) throws IOException {
        var job = Jobs.plain(orientation.ordinal())
                .withOrientation(orientation)
                .withFileScale(2, 0.5)
                .withWobble(4);

        assertHoleIsMapped(job, new Region(700, 100, 24, 6));
    }

    @Test
    void flatProofIsShiftedAndTurnedAsTheTrueMapSays() throws IOException {
        var job = Jobs.plain(3)
                .withSubject(Subject.PRESS_PROOF)
                .withScaleError(0, 0)
                .withPlacement(0.1, -0.05, 1.5);

        assertEquals(540, job.scanPoint(0, 450, 300).x(), 1);
        assertEquals(270, job.scanPoint(0, 450, 300).y(), 1);
        assertEquals(
                Math.sin(Math.toRadians(1.5)) * 200,
                job.scanPoint(0, 650, 300).y() - job.scanPoint(0, 450, 300).y(),
                0.1);
        assertHoleIsMapped(job, new Region(200, 400, 12, 12));
    }

    private void assertHoleIsMapped(SimulatedJob anyLayout, Region hole) throws IOException {
        SimulatedJob job = anyLayout.withSparseCoverage(0.001).withStart(0, 0.8);
        Picture clean = Jobs.scan(job, folder);
        Picture holed = Jobs.scan(job.withDefect("hole", hole), folder);

        double weight = 0;
        double sumX = 0;
        double sumY = 0;
        for (int y = 0; y < clean.height(); y++) {
            for (int x = 0; x < clean.width(); x++) {
                int darker = clean.at(x, y) - holed.at(x, y);
                weight += darker;
                sumX += darker * (x + 0.5);
                sumY += darker * (y + 0.5);
            }
        }
        Point expected = job.scanPoint(0, hole.centreX(), hole.centreY());
        assertEquals(expected.x(), sumX / weight, 0.1);
        assertEquals(expected.y(), sumY / weight, 0.1);
    }

    @ParameterizedTest
    @EnumSource
    void transposingThenFlippingSetsTheScanUpright(Orientation orientation) throws IOException {
        Picture upright = Jobs.scan(Jobs.plain(1), folder);
        Picture turned = Jobs.scan(Jobs.plain(1).withOrientation(orientation), folder);

        for (int y = 0; y < upright.height(); y += 3) {
            for (int x = 0; x < upright.width(); x += 3) {
                int unflippedX = orientation.flipsX() ? upright.width() - 1 - x : x;
                int unflippedY = orientation.flipsY() ? upright.height() - 1 - y : y;
                int grey = orientation.transposed()
                        ? turned.at(unflippedY, unflippedX)
                        : turned.at(unflippedX, unflippedY);
                assertEquals(upright.at(x, y), grey, 1);
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void scanShowsTheFileInItsPolarity(Polarity polarity) throws IOException {
        var job = Jobs.plain(5).withPolarity(polarity).withFileScale(0.5, 0.5).withCellPitch(4);
        Picture scan = Jobs.scan(job, folder);
        Picture file = Picture.read(folder.resolve(SimulatedJob.ENGRAVING_FILE));

        double[] sums = new double[2];
        int[] counts = new int[2];
        for (int y = 0; y < file.height(); y += 2) {
            for (int x = 0; x < file.width(); x += 2) {
                Point seen = job.scanPoint(0, x + 0.5, y + 0.5);
                sums[file.at(x, y) / 128] += scan.at(seen.x(), seen.y());
                counts[file.at(x, y) / 128]++;
            }
        }
        double engravedToBlank = sums[0] / counts[0] / (sums[1] / counts[1]);
        assertTrue(
                polarity == Polarity.BRIGHT_FIELD ? engravedToBlank < 0.65 : engravedToBlank > 1.6,
                "" + engravedToBlank);
    }

    @Test
    void secondTurnRepeatsTheFirstCellForCell() throws IOException {
        Picture scan = Jobs.scan(Jobs.plain(2).withLayout(Layout.FULLY_COVERED).withTurns(2), folder);

        int turn = scan.height() / 2;
        int[] first = scan.samples(new Region(0, 0, scan.width(), turn));
        int[] second = scan.samples(new Region(0, turn, scan.width(), turn));
        for (int i = 0; i < first.length; i++) {
            assertEquals(first[i], second[i], 12, "Only the polish differs");
        }
    }

    @Test
    void wobbleReachesItsPinnedSize() {
        var job = Jobs.congruent(4).withSize(900, 3000).withStart(0, 0.5).withWobble(8);

        double largest = 0;
        for (int y = 0; y < 3000; y += 5) {
            largest = Math.max(
                    largest,
                    Math.abs(Math.IEEEremainder(job.scanPoint(0, 450, y).y() - y - 1500, 3000)));
        }
        assertEquals(8, largest, 0.05);
    }

    @ParameterizedTest
    @EnumSource
    void copiesAreIdenticalAndOnlyTheMarkIsNot(FileTones tones) throws IOException {
        var job = Jobs.plain(6)
                .withSize(1500, 1000)
                .withCopies(2, 3)
                .withFileScale(1.3, 1.3)
                .withFileTones(tones);
        Picture file = Jobs.engraving(job, folder);

        Region copy = job.firstCopy();
        int[] first = file.samples(new Region(copy.x(), 0, copy.width(), copy.height()));
        assertTrue(Arrays.stream(first).distinct().count() > 1);
        assertArrayEquals(
                first, file.samples(new Region(copy.right(), 2 * copy.height(), copy.width(), copy.height())));
        var rows = new Region(0, 0, file.width(), 2 * copy.height());
        assertTrue(Arrays.mismatch(file.samples(rows), file.samples(rows.movedBy(0, copy.height()))) >= 0);
    }

    @Test
    void sparseLayoutIsNearlyBlank() throws IOException {
        Picture file = Jobs.engraving(Jobs.plain(7).withSize(2400, 1800).withSparseCoverage(0.003), folder);

        assertEquals(0.003, 1 - Arrays.stream(file.samples()).average().orElseThrow() / 255, 0.002);
    }
}
