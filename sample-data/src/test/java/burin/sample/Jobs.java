package burin.sample;

import burin.domain.Orientation;
import burin.domain.Polarity;
import burin.domain.Progress;
import java.io.IOException;
import java.nio.file.Path;

/** Small jobs for tests. */
final class Jobs {
    private Jobs() {}

    /** A clean, upright, quiet job that keeps its drawn geometry. */
    static SimulatedJob plain(long seed) {
        return SimulatedJob.seeded(seed)
                .withSize(900, 600)
                .withLayout(Layout.MIXED)
                .withFileTones(FileTones.EIGHT_BIT)
                .withFileScale(1, 1)
                .withRecordings(1)
                .withTurns(1)
                .withOrientation(Orientation.UPRIGHT)
                .withPolarity(Polarity.BRIGHT_FIELD)
                .withScanBits(8)
                .withColour(false)
                .withNoise(0)
                .withDefectCount(0);
    }

    /** A plain job whose scan lies pixel for pixel on its engraving file. */
    static SimulatedJob congruent(long seed) {
        return plain(seed)
                .withStart(0, 0)
                .withMargins(0, 0)
                .withScaleError(0, 0)
                .withLean(0)
                .withLensDistortion(0)
                .withWobble(0);
    }

    static Picture scan(SimulatedJob job, Path folder) throws IOException {
        job.writeImages(folder, Progress.SILENT);
        return Picture.read(job.scanFiles(folder).get(0));
    }

    static Picture engraving(SimulatedJob job, Path folder) throws IOException {
        job.writeImages(folder, Progress.SILENT);
        return Picture.read(folder.resolve(SimulatedJob.ENGRAVING_FILE));
    }
}
