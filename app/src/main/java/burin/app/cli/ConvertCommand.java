package burin.app.cli;

import burin.inspection.Conversion;
import java.nio.file.Path;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

@Command(name = "convert", description = "Save an image as Burin reads it: upright, 8-bit grey.")
@SuppressWarnings("NullAway.Init")
final class ConvertCommand implements Runnable {
    @ParentCommand
    BurinCommand burin;

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "IMAGE", description = "An engraving file or a scan.")
    Path image;

    @Option(names = "--out", paramLabel = "FILE.png", required = true, description = "The PNG file to write.")
    Path out;

    @Override
    public void run() {
        if (!out.toString().toLowerCase(Locale.ROOT).endsWith(".png")) {
            throw new ParameterException(spec.commandLine(), "The name after --out must end in .png.");
        }
        if (out.toAbsolutePath().normalize().equals(image.toAbsolutePath().normalize())) {
            throw new ParameterException(spec.commandLine(), "The copy would replace the image. Give it another name.");
        }
        int pages;
        try (var progress = new ProgressLine(burin.err(), image.toString())) {
            pages = Conversion.toPng(image, out, burin.workspace().scratchFolder(), progress);
        }
        tellPage(burin, image, pages);
    }

    static void tellPage(BurinCommand burin, Path image, int pages) {
        if (pages > 1) {
            burin.err().println(image + ": page 1 of " + pages + " was used.");
        }
    }
}
