import burin.domain.Orientation;
import burin.domain.Progress;
import burin.inspection.JobFolder;
import burin.sample.FileTones;
import burin.sample.SimulatedJob;
import java.nio.file.Path;

/** Writes an uncompressed step-and-repeat job. Arguments: folder, seed, width, height, orientation, file tones. */
final class LargeJobs {
    private LargeJobs() {}

    public static void main(String[] arguments) {
        var folder = Path.of(arguments[0]);
        var job = SimulatedJob.seeded(Long.parseLong(arguments[1]))
                .plain()
                .withSize(Integer.parseInt(arguments[2]), Integer.parseInt(arguments[3]))
                .withCopies(7, 5)
                .withDefectCount(100)
                .withOrientation(Orientation.valueOf(arguments[4]))
                .withFileTones(FileTones.valueOf(arguments[5]));
        job.writeImages(folder, Progress.SILENT);
        new JobFolder(folder).writeTruth(job.defects());
        System.err.println(job);
    }
}
