package burin.lab;

import burin.domain.plots.Plot;
import burin.domain.plots.PlotFiles;
import burin.domain.plots.Table;
import burin.storage.tables.Csv;
import java.nio.file.Path;
import java.util.Locale;

/** Saves a plot or a table in the format that the file's name asks for. */
public final class Exports {
    private Exports() {}

    /** A title reduced to what is safe in a file's name on every system. */
    public static String fileName(String title) {
        var name = title.toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}]+", "-")
                .replaceAll("^-|-$", "");
        return name.isEmpty() ? "untitled" : name.substring(0, Math.min(name.length(), 100));
    }

    public static void write(Plot plot, Path file) {
        var name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        if (name.endsWith(".png")) {
            PlotFiles.writePng(plot, file);
        } else if (name.endsWith(".svg")) {
            PlotFiles.writeSvg(plot, file);
        } else {
            write(plot.table(), file);
        }
    }

    public static void write(Table table, Path file) {
        Csv.write(file, table);
    }
}
