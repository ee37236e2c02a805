package burin.sample;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import burin.domain.KnownDefect;
import burin.domain.Progress;
import burin.domain.Region;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class DamageTest {
    @TempDir
    Path folder;

    static List<String> types() {
        return SimulatedJob.DEFECT_TYPES;
    }

    @ParameterizedTest
    @MethodSource("types")
    void plantedDefectFillsItsRegion(String type) {
        var region = new Region(300, 200, 60, 50);

        List<KnownDefect> defects = Jobs.plain(1).withDefect(type, region).defects();

        assertEquals(List.of(type), defects.stream().map(KnownDefect::type).toList());
        assertTrue(region.grownBy(2).contains(defects.get(0).region()), defects.toString());
        assertTrue(defects.get(0).region().longerSide() >= 20, defects.toString());
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void scanChangesInEveryTruthBoxAndNowhereElse(long seed) throws IOException {
        var clean = Jobs.congruent(seed).withSize(1500, 1200).withCellPitch(0);
        var damaged = clean.withDefectCount(44).withEvenMix();
        Picture before = Jobs.scan(clean, folder);
        Picture after = Jobs.scan(damaged, folder);

        int[] strongest = new int[damaged.defects().size()];
        List<KnownDefect> defects = damaged.defects();
        for (int y = 0; y < before.height(); y++) {
            for (int x = 0; x < before.width(); x++) {
                int change = Math.abs(after.at(x, y) - before.at(x, y));
                boolean explained = change <= 25; // The fringe of a soft outline
                for (int i = 0; change > 0 && i < defects.size(); i++) {
                    Region box = defects.get(i).region();
                    explained |= holds(box.grownBy(4), x, y, before.height());
                    strongest[i] = Math.max(strongest[i], holds(box, x, y, before.height()) ? change : 0);
                }
                assertTrue(explained, "A change of " + change + " at " + x + ", " + y);
            }
        }
        assertEquals(44, defects.size());
        for (int i = 0; i < defects.size(); i++) {
            assertTrue(strongest[i] >= 8, defects.get(i) + " changes only " + strongest[i]);
        }
    }

    private static boolean holds(Region box, int x, int y, int turn) {
        return x >= box.x() && x < box.right() && Math.floorMod(y - box.y(), turn) < box.height();
    }

    @Test
    void defectOnTheSeamIsOneBoxAndShowsAtBothEnds() throws IOException {
        var job = Jobs.congruent(1).withDefect("hole", new Region(400, -8, 16, 16));
        Picture scan = Jobs.scan(job, folder);

        Region box = job.defects().get(0).region();
        assertEquals(592, box.y(), 1);
        assertEquals(608, box.bottom(), 1);
        assertTrue(scan.at(408, 2) < 0.7 * scan.at(388, 2));
        assertTrue(scan.at(408, 597) < 0.7 * scan.at(388, 597));
    }

    @Test
    void mixFollowsThePaper() {
        List<KnownDefect> defects = LongStream.range(0, 40)
                .mapToObj(seed -> SimulatedJob.seeded(seed).withFileScale(1, 1).defects())
                .flatMap(List::stream)
                .toList();

        double count = defects.size();
        assertEquals(25, count / 40, 2);
        assertEquals(0.32, defects.stream().filter(d -> d.type().equals("dent")).count() / count, 0.05);
        assertEquals(
                0.74,
                defects.stream().filter(d -> d.region().longerSide() <= 10).count() / count,
                0.05);
        assertEquals(
                Set.copyOf(types()), defects.stream().map(KnownDefect::type).collect(Collectors.toSet()));
    }

    @Test
    void denseDefectsAndDustKeepTheirDistance() {
        var job = SimulatedJob.seeded(3)
                .withSize(1500, 1200)
                .withFileScale(1, 1)
                .withRecordings(2)
                .withDensePacking();

        var boxes = new ArrayList<>(job.dust(0));
        boxes.addAll(job.dust(1));
        job.defects().stream().filter(d -> d.region().longerSide() < 60).forEach(d -> boxes.add(d.region()));
        assertTrue(boxes.size() > 100);
        for (int i = 0; i < boxes.size(); i++) {
            for (Region other : boxes.subList(0, i)) {
                for (int turn = -1; turn <= 1; turn++) {
                    assertFalse(boxes.get(i).grownBy(50).intersects(other.movedBy(0, turn * job.engravingHeight())));
                }
            }
        }
    }

    @Test
    void dustLiesOnOneRecordingOnly() throws IOException {
        var job = Jobs.plain(2).withRecordings(2).withSparseCoverage(0.001).withDustCount(6);
        job.writeImages(folder, Progress.SILENT);
        Picture first = Picture.read(folder.resolve("scan.tif"));
        Picture second = Picture.read(folder.resolve("scan-2.tif"));

        List<Region> spots =
                job.dust(0).stream().filter(dust -> dust.longerSide() < 16).toList();
        assertFalse(spots.isEmpty());
        for (Region spot : spots) {
            Point dusty = job.scanPoint(0, spot.centreX(), spot.centreY());
            Point clean = job.scanPoint(1, spot.centreX(), spot.centreY());
            assertTrue(first.at(dusty.x(), dusty.y()) < 0.85 * second.at(clean.x(), clean.y()));
        }
        assertEquals(List.of(), job.withRecordings(1).dust(0));
    }

    @Test
    void binarisedPairDiffersAtItsDefects() throws IOException {
        var job = SimulatedJob.seeded(5)
                .withSubject(Subject.BINARISED_PART)
                .withSize(640, 640)
                .withDefectCount(12);
        Picture scan = Jobs.scan(job, folder);
        Picture reference = Picture.read(folder.resolve(SimulatedJob.ENGRAVING_FILE));

        assertEquals(Set.of(0, 255), Arrays.stream(scan.samples()).boxed().collect(Collectors.toSet()));
        assertEquals(12, job.defects().size());
        for (KnownDefect defect : job.defects()) {
            Region box = defect.region();
            int expected = defect.type().equals("missing") ? 255 : -255;
            int changed = 0;
            for (int y = box.y(); y < box.bottom(); y++) {
                for (int x = box.x(); x < box.right(); x++) {
                    Point seen = job.scanPoint(0, x + 0.5, y + 0.5);
                    changed += scan.at(seen.x(), seen.y()) - reference.at(x, y) == expected ? 1 : 0;
                }
            }
            assertTrue(changed >= 12, defect + " changes " + changed + " pixels");
        }
    }
}
