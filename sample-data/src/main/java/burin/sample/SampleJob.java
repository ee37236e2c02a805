package burin.sample;

import burin.domain.InputException;
import burin.domain.Orientation;
import burin.domain.Polarity;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Objects;

/** The small simulated job that ships with Burin. */
public final class SampleJob {
    public static final String TRUTH_FILE = "truth.csv";
    public static final List<String> FILES = List.of(SimulatedJob.ENGRAVING_FILE, "scan.tif", "scan-2.tif", TRUTH_FILE);
    private static final long SEED = 9;

    private SampleJob() {}

    /** The simulation that the files were written from, which knows their geometry and dust. */
    public static SimulatedJob simulation() {
        return SimulatedJob.seeded(SEED)
                .withSize(1500, 1000)
                .withLayout(Layout.MIXED)
                .withFileTones(FileTones.EIGHT_BIT)
                .withFileScale(1, 1)
                .withScanResolution(50)
                .withResolutionTags(ResolutionTags.PER_INCH, ResolutionTags.PER_INCH)
                .withCellPitch(5.5)
                .withBlur(0.9)
                .withNoise(0.008)
                .withRecordings(2)
                .withTurns(1)
                .withMargins(0.03, 0.02)
                .withOrientation(Orientation.UPRIGHT)
                .withPolarity(Polarity.BRIGHT_FIELD)
                .withScanBits(8)
                .withColour(false)
                .withDeflate(true)
                .withEvenMix()
                .withDefectCount(12)
                .withDustCount(3);
    }

    /** Copies {@link #FILES} into a folder, replacing files of the same names. */
    public static void copyTo(Path folder) {
        try {
            Files.createDirectories(folder);
            for (String name : FILES) {
                try (InputStream resource = Objects.requireNonNull(SampleJob.class.getResourceAsStream(name), name)) {
                    Files.copy(resource, folder.resolve(name), StandardCopyOption.REPLACE_EXISTING);
                }
            }
        } catch (IOException e) {
            throw new InputException("Cannot copy the sample job to " + folder + ". Choose a writable folder.", e);
        }
    }
}
