import burin.app.cli.BurinCommand;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;

/** Compares what {@code burin convert} writes with ImageMagick's reading of the same file. */
public final class Formats {
    private static final String UPRIGHT_GREY_ON_WHITE = "-auto-orient -strip -colorspace sRGB -background white"
            + " -alpha remove -alpha off -grayscale Rec601Luma"
            + " -define png:color-type=0 -define png:bit-depth=16 -depth 16 png:-";
    /** In grey levels. Burin cuts the low bits where ImageMagick rounds, and JPEG decoders differ a little. */
    private static final double MOST_MEAN_ERROR = 1;

    private static final double MOST_ERROR = 4;
    private static final int BAD_INPUT = 3;

    private final Path work;
    private final ByteArrayOutputStream messages = new ByteArrayOutputStream();

    private Formats(Path work) {
        this.work = work;
    }

    public static void main(String[] arguments) throws IOException {
        var formats = new Formats(Path.of(arguments[0]));
        int failures = 0;
        for (var folder : List.of(arguments).subList(1, arguments.length)) {
            List<Path> files;
            try (var all = Files.walk(Path.of(folder))) {
                files = all.filter(file -> file.toString().matches("(?i).*\\.(tiff?|png|jpe?g|bmp)"))
                        .sorted()
                        .toList();
            }
            int right = 0;
            for (var file : files) {
                right += formats.check(file) ? 1 : 0;
            }
            System.out.printf("%s: %d of %d right%n", folder, right, files.size());
            failures += files.isEmpty() ? 1 : files.size() - right;
        }
        System.exit(failures == 0 ? 0 : 1);
    }

    private boolean check(Path file) throws IOException {
        var png = work.resolve("read.png");
        if (convert(file, png) != 0) {
            System.out.print("WRONG " + messages.toString(StandardCharsets.UTF_8));
            return false;
        }
        var ours = ImageIO.read(png.toFile()).getRaster();
        var theirs = reference(file);
        var errors = ours.getBounds().equals(theirs.getBounds()) ? errors(ours, theirs) : new double[] {255};
        var error = Arrays.stream(errors).summaryStatistics();
        var whole = Files.readAllBytes(file);
        var half = Files.write(work.resolve("half"), Arrays.copyOf(whole, whole.length / 2));
        boolean refused = convert(half, png) == BAD_INPUT;
        boolean right = error.getAverage() <= MOST_MEAN_ERROR && error.getMax() <= MOST_ERROR && refused;
        System.out.printf(
                "%-5s %-36s mean error %.2f, largest %.2f; its first half is %s%n",
                right ? "right" : "WRONG",
                file.getFileName(),
                error.getAverage(),
                error.getMax(),
                refused ? "refused" : "accepted");
        return right;
    }

    private int convert(Path file, Path png) {
        messages.reset();
        var arguments = new String[] {
            "convert",
            file.toString(),
            "--out",
            png.toString(),
            "--workspace",
            work.resolve("workspace").toString()
        };
        return BurinCommand.run(arguments, OutputStream.nullOutputStream(), messages, folder -> {});
    }

    private static Raster reference(Path file) throws IOException {
        var command = new ArrayList<>(List.of("convert", "-quiet", "-[0]"));
        command.addAll(List.of(UPRIGHT_GREY_ON_WHITE.split(" ")));
        var magick = new ProcessBuilder(command)
                .redirectInput(file.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        return ImageIO.read(new ByteArrayInputStream(magick.getInputStream().readAllBytes()))
                .getRaster();
    }

    /** Where a 16-bit file leaves its highest bits unused, Burin keeps the highest eight that are used. */
    private static double[] errors(Raster ours, Raster theirs) {
        var greys = ours.getSamples(0, 0, ours.getWidth(), ours.getHeight(), 0, (int[]) null);
        var words = theirs.getSamples(0, 0, ours.getWidth(), ours.getHeight(), 0, (int[]) null);
        int step = 257;
        if (Arrays.stream(words).anyMatch(word -> word % 257 != 0)) {
            int brightest = Arrays.stream(words).max().orElseThrow();
            for (step = 1; brightest >= 256 * step; ) {
                step *= 4;
            }
        }
        var errors = new double[greys.length];
        for (int index = 0; index < errors.length; index++) {
            errors[index] = Math.abs(greys[index] - words[index] / step);
        }
        return errors;
    }
}
