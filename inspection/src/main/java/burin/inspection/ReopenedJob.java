package burin.inspection;

import burin.domain.Candidate;
import burin.domain.Crops;
import burin.domain.Finding;
import burin.domain.InputException;
import burin.domain.Inspection;
import burin.domain.Patch;
import burin.domain.Progress;
import burin.domain.Region;
import burin.imaging.AlignedJob;
import java.nio.file.Files;

/** The files of a stored inspection, opened and aligned again so that a person can look at any part of them. */
public final class ReopenedJob implements AutoCloseable {
    /** The type of a marked defect until a person names it. */
    public static final String UNNAMED_TYPE = "other";

    private static final String REMEDY = " Restore it, or search for it under Quality, Records, Moved scans.";
    private static final int SMALLEST_CROP = 104;
    private static final int LARGEST_CROP = 320;

    private final JobImages images;
    private final AlignedJob aligned;

    private ReopenedJob(JobImages images, AlignedJob aligned) {
        this.images = images;
        this.aligned = aligned;
    }

    /** Refuses files that are no longer the ones that were inspected. */
    public static ReopenedJob open(Workspace workspace, Inspection inspection, Progress progress) {
        var job = inspection.job();
        var files = workspace.movedFiles().of(inspection);
        for (var file : files) {
            if (!Files.exists(file)) {
                throw new InputException(file + " is missing." + REMEDY);
            }
        }
        var images = JobImages.open(files, workspace.scratchFolder(), progress.part(0, 0.6));
        try {
            for (int i = 0; i < job.files().size(); i++) {
                if (!images.hashes().get(i).equals(inspection.hashes().get(i))) {
                    throw new InputException(files.get(i) + " has changed since this inspection." + REMEDY);
                }
            }
            return new ReopenedJob(
                    images,
                    AlignedJob.align(
                            images.engraving(), images.scans(), job.shape(), job.hints(), progress.part(0.6, 1)));
        } catch (RuntimeException | Error e) {
            images.close();
            throw e;
        }
    }

    public AlignedJob aligned() {
        return aligned;
    }

    /** A finding for a box that a person drew on one recording, with crops like those of any other. */
    public Finding marked(Region region, int recording) {
        double scaleX = aligned.gridWidth() / (double) aligned.surface().width();
        double scaleY = aligned.gridHeight() / (double) aligned.surface().height();
        int extent = (int) Math.ceil(Math.max(region.width() * scaleX, region.height() * scaleY));
        int side = Math.min(LARGEST_CROP, Math.max(SMALLEST_CROP, extent * 3 / 2));
        var onGrid = new Region(
                (int) Math.round(region.centreX() * scaleX - side / 2.0),
                (int) Math.round(region.centreY() * scaleY - side / 2.0),
                side,
                side);
        var area = new Region(
                (int) Math.round(onGrid.x() / scaleX), (int) Math.round(onGrid.y() / scaleY),
                (int) Math.round(side / scaleX), (int) Math.round(side / scaleY));
        var other = aligned.alignments().size() > 1 ? aligned.scan(recording == 0 ? 1 : 0, 0, onGrid) : null;
        var crops = new Crops(area, aligned.expected(0, onGrid), aligned.scan(recording, 0, onGrid), other, extent);
        var cold = new Patch(side, side, new byte[side * side]);
        return new Finding(new Candidate(region, crops, 0, false), 1, UNNAMED_TYPE, cold);
    }

    @Override
    public void close() {
        images.close();
    }
}
