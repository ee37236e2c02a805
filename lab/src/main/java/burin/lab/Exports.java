package burin.lab;

import burin.domain.InputException;
import burin.domain.plots.Plot;
import burin.domain.plots.PlotFiles;
import burin.domain.plots.Table;
import burin.storage.tables.Csv;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;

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

    /** Every table as CSV, and every plot as PNG and SVG with its values as CSV. */
    public static void writeAll(Report report, Path folder) {
        var taken = new HashSet<Path>();
        report.tables().forEach(table -> write(table, unused(folder.resolve("tables"), table.title(), ".csv", taken)));
        for (var plot : report.plots()) {
            for (var format : List.of(".png", ".svg", ".csv")) {
                write(plot, unused(folder.resolve("plots"), plot.title(), format, taken));
            }
        }
    }

    /** Writes a {@code result.json} for work that is no run. */
    public static void writeSummary(Map<String, Object> summary, List<String> notes, Path folder) {
        Json.writeNeatly(folder.resolve("result.json"), new TreeMap<>(Map.of("summary", summary, "notes", notes)));
    }

    /** Fails now rather than after hours of work. */
    public static void requireWritable(Path folder) {
        var probe = folder.resolve("." + UUID.randomUUID());
        try {
            Files.createDirectories(folder);
            Files.delete(Files.createFile(probe));
        } catch (IOException e) {
            throw new InputException(folder + " cannot be written. Choose a writable folder.", e);
        }
    }

    private static Path unused(Path folder, String title, String format, Set<Path> taken) {
        var file = folder.resolve(fileName(title) + format);
        for (int number = 2; !taken.add(file); number++) {
            file = folder.resolve(fileName(title) + "-" + number + format);
        }
        return file;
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
