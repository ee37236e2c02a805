import burin.domain.Progress;
import burin.domain.Region;
import burin.imaging.AlignedJob;
import burin.inspection.JobImages;
import burin.sample.SimulatedJob;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Sets the fitted warp against the simulator's. Takes a scratch folder, then jobs that burin sample wrote. */
public final class RegistrationError {
    private static final int STEP = 37;
    private static final int EDGE = 50;

    private RegistrationError() {}

    public static void main(String[] arguments) {
        var pooled = new DoubleSummaryStatistics();
        var each = new ArrayList<Double>();
        for (var name : List.of(arguments).subList(1, arguments.length)) {
            var folder = Path.of(name);
            var truth = SimulatedJob.seeded(
                    Long.parseLong(folder.getFileName().toString().replace("sim-", "")));
            var files = new ArrayList<>(truth.scanFiles(folder));
            files.add(0, folder.resolve(SimulatedJob.ENGRAVING_FILE));
            try (var images = JobImages.open(files, Path.of(arguments[0]), Progress.SILENT)) {
                var squares = squaredErrors(
                        truth,
                        AlignedJob.align(
                                images.engraving(), images.scans(), truth.shape(), List.of(), Progress.SILENT));
                pooled.combine(squares);
                each.add(Math.sqrt(squares.getAverage()));
            }
        }
        each.sort(null);
        System.out.printf(
                Locale.ROOT,
                "Registration: %.2f pixels RMS over %d edge points; by cylinder, median %.2f, worst %.2f, %d above 0.3%n",
                Math.sqrt(pooled.getAverage()),
                pooled.getCount(),
                each.get(each.size() / 2),
                each.get(each.size() - 1),
                each.stream().filter(rms -> rms > 0.3).count());
    }

    private static DoubleSummaryStatistics squaredErrors(SimulatedJob truth, AlignedJob aligned) {
        var squares = new DoubleSummaryStatistics();
        double toFileX = (double) truth.engravingWidth() / aligned.gridWidth();
        double toFileY = (double) truth.engravingHeight() / aligned.gridHeight();
        for (int y = STEP / 2; y < aligned.gridHeight(); y += STEP) {
            for (int x = STEP / 2; x < aligned.gridWidth(); x += STEP) {
                var around = aligned.expected(0, new Region(x - 4, y - 4, 9, 9));
                var greys =
                        IntStream.range(0, 81).map(i -> around.at(i % 9, i / 9)).summaryStatistics();
                if (greys.getMax() - greys.getMin() > EDGE) {
                    var found = aligned.inScanFile(0, x * toFileX, y * toFileY);
                    var wanted = truth.scanPoint(0, x * toFileX, y * toFileY);
                    double error = Math.hypot(found.x() - wanted.x(), found.y() - wanted.y());
                    // Near the scan's start, Burin may rightly read a point one turn later.
                    if (Math.abs(error / aligned.gridHeight() - 1) > 0.02) {
                        squares.accept(error * error);
                    }
                }
            }
        }
        return squares;
    }
}
