package burin.inspection.learning;

import burin.domain.Codes;
import burin.domain.Crops;
import burin.domain.Folders;
import burin.domain.InputException;
import burin.domain.ModelCard;
import burin.domain.Patch;
import burin.domain.Progress;
import burin.domain.Region;
import burin.domain.learning.DataSet;
import burin.domain.learning.Origin;
import burin.domain.learning.Part;
import burin.imaging.io.TiledImage;
import burin.inference.DefectTrainer;
import burin.storage.tables.Csv;
import burin.storage.tables.CsvFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A data set as Villalba-Diez et al. (Sensors 2019) keep theirs: signed differences in the folders {@code ok} and
 * {@code not-ok}. Beside them lie a table, and the whole crops under the same names, which an import does not need.
 */
final class CropFolders {
    private static final String TABLE = "examples.csv";
    private static final String NOT_OK = "not-ok";
    private static final String ENGRAVING = "engraving";
    private static final String SCAN = "scan";
    private static final int PAPER_SIDE = 100;
    private static final int SMALLEST_SIDE = 16;
    private static final int LARGEST_SIDE = 1024;
    /** The largest that the lean network looks at without reducing it. */
    private static final int USUAL_EXTENT = 36;

    private CropFolders() {}

    /** A file in one of the two folders, and what the table says of it. */
    record Listed(
            Path file,
            String label,
            Origin origin,
            @Nullable Part part,
            int extent) {}

    static void write(Path folder, List<DataSet.Entry> entries, IntFunction<Crops> pictures, Progress progress) {
        if (Files.exists(folder) && !Folders.entries(folder).isEmpty()) {
            throw new InputException(folder + " is not empty. Name a new folder for the data set.");
        }
        var rows = new ArrayList<List<Object>>();
        for (int position = 0; position < entries.size(); position++) {
            progress.report(Progress.Stage.SAVING, (double) position / entries.size());
            var entry = entries.get(position);
            var crops = pictures.apply(position);
            var name = String.format(Locale.ROOT, "%07d.png", position + 1);
            var file = (entry.label().equals(ModelCard.OK) ? ModelCard.OK : NOT_OK) + "/" + name;
            GreyPng.write(difference(crops), folder.resolve(file));
            GreyPng.write(crops.engraving(), folder.resolve(ENGRAVING).resolve(name));
            GreyPng.write(crops.scan(), folder.resolve(SCAN).resolve(name));
            var origin = entry.origin();
            rows.add(List.of(
                    file, entry.label(), Codes.of(entry.part()), origin.design(), origin.cylinder(), crops.extent()));
        }
        Csv.write(folder.resolve(TABLE), List.of("file", "label", "part", "design", "cylinder", "extent"), rows);
    }

    /** The middle of the crops, with 128 for no difference and two grey levels to a step. */
    private static Patch difference(Crops crops) {
        int side = Math.min(PAPER_SIDE, crops.side());
        int corner = (crops.side() - side) / 2;
        var pixels = new byte[side * side];
        for (int index = 0; index < pixels.length; index++) {
            int x = corner + index % side;
            int y = corner + index / side;
            pixels[index] =
                    (byte) ((256 + crops.scan().at(x, y) - crops.engraving().at(x, y)) / 2);
        }
        return new Patch(side, side, pixels);
    }

    /** By name. The folder says whether a file is a defect, so that moving it relabels it. */
    static List<Listed> list(Path folder) {
        var described = new HashMap<String, Listed>();
        named(folder, TABLE)
                .ifPresent(table -> CsvFile.open(table, "file").map(row -> {
                    var listed = described(folder, row);
                    var name = row.text("file").replace('\\', '/').toLowerCase(Locale.ROOT);
                    described.put(name, listed);
                    return described.putIfAbsent(name.substring(name.lastIndexOf('/') + 1), listed);
                }));
        return Stream.of(ModelCard.OK, NOT_OK)
                .flatMap(label -> images(folder, label).map(file -> listed(file, label, described)))
                .sorted(Comparator.comparing((Listed listed) -> name(listed.file()))
                        .thenComparing(Listed::file))
                .toList();
    }

    private static Listed described(Path folder, CsvFile.Row row) {
        var part = row.text("part").isEmpty()
                ? null
                : Codes.parse(Part.class, row.text("part"))
                        .orElseThrow(() -> row.problem("has an unknown part. Write training, validation or test."));
        var cylinder = row.text("cylinder");
        var design = row.text("design");
        var either = Stream.of(design, cylinder, row.text("file"))
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse("");
        int extent = row.text("extent").isEmpty() ? USUAL_EXTENT : row.integer("extent");
        if (extent < 1) {
            throw row.problem("has an extent below 1. Correct it, or leave it empty.");
        }
        return new Listed(
                folder, row.text("label"), new Origin(either, cylinder.isEmpty() ? either : cylinder), part, extent);
    }

    private static Listed listed(Path file, String folderLabel, Map<String, Listed> described) {
        var path = folderLabel + "/" + name(file);
        var row = described.getOrDefault(path, described.get(name(file)));
        var type =
                row == null || row.label().isEmpty() || List.of("ok", "notok").contains(letters(row.label()))
                        ? DefectTrainer.ANY_DEFECT
                        : row.label();
        var label = folderLabel.equals(ModelCard.OK) ? ModelCard.OK : type;
        return row == null
                ? new Listed(file, label, new Origin(path, path), null, USUAL_EXTENT)
                : new Listed(file, label, row.origin(), row.part(), row.extent());
    }

    static Crops read(Listed listed, Path scratchFolder) {
        var file = listed.file();
        var engraving = file.resolveSibling("../" + ENGRAVING).resolve(file.getFileName());
        var scan = file.resolveSibling("../" + SCAN).resolve(file.getFileName());
        if (Files.exists(engraving) && Files.exists(scan)) {
            var expected = picture(engraving, scratchFolder);
            var seen = picture(scan, scratchFolder);
            if (expected.width() != seen.width()) {
                throw new InputException(scan + " and its engraving differ in size. Export the data set again.");
            }
            return crops(expected, seen, listed.extent());
        }
        // Any two pictures with this difference will do.
        var difference = picture(file, scratchFolder);
        var opposite = new byte[difference.pixels().length];
        for (int index = 0; index < opposite.length; index++) {
            opposite[index] = (byte) Math.min(255, 256 - (difference.pixels()[index] & 0xff));
        }
        return crops(new Patch(difference.width(), difference.width(), opposite), difference, listed.extent());
    }

    private static Crops crops(Patch engraving, Patch scan, int extent) {
        return new Crops(new Region(0, 0, scan.width(), scan.width()), engraving, scan, null, extent);
    }

    private static Patch picture(Path file, Path scratchFolder) {
        try (var image = TiledImage.open(file, scratchFolder, Progress.SILENT)) {
            int side = image.width();
            if (side != image.height() || side < SMALLEST_SIDE || side > LARGEST_SIDE) {
                throw new InputException(
                        file + " is " + side + " by " + image.height() + " pixels. Crops are squares of "
                                + SMALLEST_SIDE + " to " + LARGEST_SIDE + "; cut it or remove it.");
            }
            return image.read(0, new Region(0, 0, side, side));
        }
    }

    private static Stream<Path> images(Path folder, String label) {
        var images = named(folder, label)
                .orElseThrow(() -> new InputException(
                        folder + " has no folder named " + label + ". Name a folder that holds ok and not-ok."));
        // Systems leave files of their own in a folder of pictures.
        return Folders.entries(images).stream().filter(file -> !name(file).matches("\\..*|thumbs\\.db|desktop\\.ini"));
    }

    private static Optional<Path> named(Path folder, String wanted) {
        return Folders.entries(folder).stream()
                .filter(entry -> letters(name(entry)).equals(letters(wanted)))
                .findFirst();
    }

    private static String name(Path file) {
        return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    }

    private static String letters(String text) {
        return text.toLowerCase(Locale.ROOT).replaceAll("[-_ ]", "");
    }
}
