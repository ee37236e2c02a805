package burin.sample;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import burin.domain.KnownDefect;
import burin.domain.Progress;
import burin.domain.Region;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SampleJobTest {
    /** Kept after the test: it is the new sample when the simulator changes on purpose. */
    private static final Path FRESH = Path.of("target", "sample-job");

    @Test
    void committedFilesAreWhatTheSeedGives(@TempDir Path committed) throws IOException {
        SimulatedJob job = SampleJob.simulation();
        job.writeImages(FRESH, Progress.SILENT);
        var truth = new StringBuilder("x,y,width,height,type\n");
        for (KnownDefect defect : job.defects()) {
            Region box = defect.region();
            truth.append(box.x() + "," + box.y() + "," + box.width() + "," + box.height() + "," + defect.type() + "\n");
        }
        Files.writeString(FRESH.resolve(SampleJob.TRUTH_FILE), truth);

        SampleJob.copyTo(committed);

        assertEquals(truth.toString(), Files.readString(committed.resolve(SampleJob.TRUTH_FILE)));
        for (String name : SampleJob.FILES.subList(0, 3)) {
            // Pixels rather than bytes, because zlib and the last bit of a sine differ between machines.
            int[] expected = Picture.read(FRESH.resolve(name)).samples();
            int[] actual = Picture.read(committed.resolve(name)).samples();
            assertEquals(expected.length, actual.length, name);
            assertTrue(
                    IntStream.range(0, actual.length)
                                    .filter(i -> expected[i] != actual[i])
                                    .count()
                            < 100,
                    name);
        }
    }
}
