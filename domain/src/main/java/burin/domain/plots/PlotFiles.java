package burin.domain.plots;

import burin.domain.WholeFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Plots as files for print: dark on white, with decimal points. None of this needs a display. */
public final class PlotFiles {
    private static final Pen.Box PAGE = new Pen.Box(0, 0, 720, 450);
    /** Makes 300 pixels an inch at the width of a journal's page. */
    private static final int PNG_SCALE = 3;

    private PlotFiles() {}

    public static void writeSvg(Plot plot, Path file) {
        var pen = new SvgPen();
        draw(plot, pen);
        WholeFile.write(file, draft -> Files.writeString(draft, pen.document(PAGE, plot.title())));
    }

    public static void writePng(Plot plot, Path file) {
        var pen = new RasterPen(PAGE, PNG_SCALE);
        draw(plot, pen);
        WholeFile.write(file, draft -> Files.write(draft, RasterPen.png(pen.finish())));
    }

    private static void draw(Plot plot, Pen pen) {
        pen.box(PAGE, Palette.LIGHT.paper());
        PlotLayout.draw(plot, PAGE, Palette.LIGHT, Locale.ENGLISH, pen);
    }
}
