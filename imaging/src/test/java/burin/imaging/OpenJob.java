package burin.imaging;

import burin.domain.Candidate;
import burin.domain.MatchingPoint;
import burin.domain.Polarity;
import burin.domain.Progress;
import burin.domain.Tolerances;
import burin.imaging.io.TiledImage;
import burin.sample.Layout;
import burin.sample.SimulatedJob;
import java.nio.file.Path;
import java.util.List;

/** A simulated job, written to a folder and opened. */
public record OpenJob(SimulatedJob truth, TiledImage engraving, List<TiledImage> scans) implements AutoCloseable {
    /** Harmless differences stay below this multiple of the tolerance, and planted defects lie above it. */
    private static final double CLEAR = 2;

    /** A small faultless cylinder with nothing unusual about it. */
    public static SimulatedJob plain(long seed) {
        return SimulatedJob.seeded(seed)
                .withSize(1200, 800)
                .withLayout(Layout.MIXED)
                .plain()
                .withPolarity(Polarity.BRIGHT_FIELD)
                .withCellPitch(6)
                .withDefectCount(0)
                .withDustCount(0);
    }

    public static OpenJob of(SimulatedJob job, Path folder) {
        job.writeImages(folder, Progress.SILENT);
        return new OpenJob(
                job,
                TiledImage.open(folder.resolve(SimulatedJob.ENGRAVING_FILE), folder, Progress.SILENT),
                job.scanFiles(folder).stream()
                        .map(file -> TiledImage.open(file, folder, Progress.SILENT))
                        .toList());
    }

    AlignedJob align() {
        return align(List.of());
    }

    AlignedJob align(List<MatchingPoint> hints) {
        return AlignedJob.align(engraving, scans, truth.shape(), hints, Progress.SILENT);
    }

    List<Candidate> clearCandidates() {
        return clearCandidates(Tolerances.DEFAULT);
    }

    List<Candidate> clearCandidates(Tolerances tolerances) {
        return align().differences(tolerances, Progress.SILENT).candidates().stream()
                .filter(candidate -> candidate.strength() > CLEAR)
                .toList();
    }

    @Override
    public void close() {
        engraving.close();
        scans.forEach(TiledImage::close);
    }
}
