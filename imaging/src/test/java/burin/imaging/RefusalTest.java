package burin.imaging;

import static burin.imaging.OpenJob.plain;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import burin.domain.Progress;
import burin.domain.Tolerances;
import burin.sample.Layout;
import burin.sample.SimulatedJob;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A comparison that cannot be trusted must never look like a clean cylinder. */
class RefusalTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(names = {"MIXED", "NEARLY_BLANK", "FULLY_COVERED", "STEP_AND_REPEAT"})
    void anotherDesignIsRefused(Layout layout) {
        try (var first = OpenJob.of(plain(1).withLayout(layout), folder.resolve("first"));
                var second = OpenJob.of(plain(2).withLayout(layout), folder.resolve("second"))) {
            assertRefused("Check the cylinder number", new OpenJob(first.truth(), first.engraving(), second.scans()));
        }
    }

    @Test
    void aBlankScanIsRefused() {
        assertRefused("blank", plain(3).withBlankRecording(0));
    }

    @Test
    void aBlurredScanIsRefused() {
        assertRefused("blurred by", plain(4).withBlur(4.5));
    }

    @Test
    void aScanDrownedInNoiseIsRefused() {
        assertRefused("noisy", plain(5).withNoise(0.35));
    }

    @Test
    void aBlurredStretchIsUnverified() {
        var truth = plain(6).withSize(1200, 1600).withStart(0, 0).withBlurredRecording(0, 0.5, 0.75);
        try (var job = OpenJob.of(truth, folder)) {
            var coverage = job.align().coverage();

            assertEquals(0.75, coverage.share(), 0.08);
            assertTrue(coverage.unverified().stream().anyMatch(area -> area.contains(600, 1000)));
            assertTrue(coverage.unverified().stream().noneMatch(area -> area.contains(600, 300)));
        }
    }

    @Test
    void whatAShortScanLacksIsUnverified() {
        try (var job = OpenJob.of(plain(7).withStart(0, 0.5).withShortRecording(0, 0.9), folder)) {
            var coverage = job.align().coverage();

            assertEquals(0.89, coverage.share(), 0.025);
            assertTrue(coverage.unverified().stream().anyMatch(area -> area.contains(600, 360)));
        }
    }

    @Test
    void aBadSecondScanIsNamedAndLeftOut() {
        try (var job = OpenJob.of(plain(8).withRecordings(2).withBlankRecording(1), folder)) {
            var aligned = job.align();

            assertEquals(1, aligned.alignments().size());
            assertTrue(aligned.rejectedScans().get(0).contains("scan-2.tif"));
        }
    }

    @Test
    void hundredsOfDifferencesAreAFlood() {
        try (var job = OpenJob.of(plain(9).withSize(3000, 2000).withDefectCount(300), folder)) {
            assertTrue(
                    job.align().differences(Tolerances.DEFAULT, Progress.SILENT).flooded());
        }
    }

    @Test
    void aCancelledComparisonGivesNoResult() {
        try (var job = OpenJob.of(plain(10), folder)) {
            var aligned = job.align();

            assertThrows(
                    CancellationException.class,
                    () -> aligned.differences(Tolerances.DEFAULT, (stage, fraction) -> {
                        throw new CancellationException();
                    }));
        }
    }

    private void assertRefused(String cause, SimulatedJob truth) {
        try (var job = OpenJob.of(truth, folder)) {
            assertRefused(cause, job);
        }
    }

    private static void assertRefused(String cause, OpenJob job) {
        var message =
                assertThrows(MismatchException.class, job::clearCandidates).getMessage();
        assertTrue(message.contains("scan.tif") && message.contains(cause), message);
    }
}
