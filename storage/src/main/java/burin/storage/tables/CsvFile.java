package burin.storage.tables;

import burin.domain.InputException;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * A table as spreadsheets save it: with commas, semicolons or tabs, either decimal mark, a byte-order mark, empty rows
 * or a title above the header. Column names match whatever their case, spaces and punctuation. Every method throws {@link InputException} for what it cannot read.
 */
public final class CsvFile {
    private static final int HEAD_ROWS = 500;
    private static final int LONGEST_ROW = 1 << 20;
    private static final int HEAD_CHARACTERS = 2 * LONGEST_ROW;
    /** A generous guess at the memory for what a row is turned into. */
    private static final int BYTES_PER_ROW = 1024;

    private static final int BYTES_PER_NUMBER = 32;

    private final Path file;
    private final Layout layout;
    private final Numerals numerals;
    private final List<String> keys;

    private CsvFile(Path file, Layout layout) {
        this.file = file;
        this.layout = layout;
        numerals = new Numerals(layout.separator(), layout.body());
        keys = layout.header().stream().map(Layout::key).toList();
    }

    /** Finds the header by the columns that it must have. With none named, the table may also lack a header. */
    public static CsvFile open(Path file, String... columns) {
        var heads = new LinkedHashMap<Character, List<Line>>();
        for (char separator : Layout.SEPARATORS.toCharArray()) {
            heads.put(separator, read(file, separator, CsvFile::head));
        }
        // FastCSV garbles a file that is shorter than the longest byte-order mark.
        if (file.toFile().length() < 4 || heads.values().stream().anyMatch(List::isEmpty)) {
            throw new InputException(file + " is empty. Save the table again.");
        }
        return new CsvFile(
                file,
                columns.length == 0 ? Layout.byShape(file, heads) : Layout.byNames(file, heads, List.of(columns)));
    }

    private static List<Line> head(Stream<Line> lines) {
        var head = new ArrayList<Line>();
        var rest = lines.iterator();
        for (long characters = 0; head.size() < HEAD_ROWS && characters < HEAD_CHARACTERS && rest.hasNext(); ) {
            var line = rest.next();
            head.add(line);
            characters +=
                    line.cells().stream().mapToInt(cell -> cell.length() + 1).sum();
        }
        return head;
    }

    private static <T> T read(Path file, char separator, Function<Stream<Line>, T> reader) {
        try (var csv = CsvReader.builder()
                .fieldSeparator(separator)
                .detectBomHeader(true)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .allowExtraCharsAfterClosingQuote(true)
                .maxBufferSize(LONGEST_ROW)
                .build(
                        CsvRecordHandler.of(
                                limits -> limits.maxFieldSize(LONGEST_ROW).maxRecordSize(LONGEST_ROW)),
                        file)) {
            return reader.apply(csv.stream()
                    .map(row -> Line.of(row.getStartingLineNumber(), row.getFields()))
                    .filter(line -> !line.cells().isEmpty()));
        } catch (IOException | UncheckedIOException e) {
            throw unreadable(file, e);
        } catch (CsvParseException e) {
            throw new InputException(
                    file
                            + " is not a CSV table, or has a quote that never closes or an overlong row. Save it as CSV, with a row for each sample or entry.",
                    e);
        }
    }

    /** The column names as written; empty if the table has no header. */
    public List<String> header() {
        return layout.header();
    }

    public int width() {
        return layout.width();
    }

    /** The place of the first of these names that the header has. */
    public OptionalInt column(String... names) {
        for (var name : names) {
            int place = keys.indexOf(Layout.key(name));
            if (place != keys.lastIndexOf(Layout.key(name))) {
                throw new InputException(file + " has two columns named " + name + ". Rename or remove one.");
            }
            if (place >= 0) {
                return OptionalInt.of(place);
            }
        }
        return OptionalInt.empty();
    }

    /** Whether a column has any number in its first rows. */
    public boolean numeric(int column) {
        return layout.body().stream().anyMatch(line -> Numerals.resembles(line.cell(column)));
    }

    public <T> List<T> map(Function<Row, T> reader) {
        requireRoom(BYTES_PER_ROW);
        return rows(rows -> rows.map(reader).toList());
    }

    /** Whole columns of numbers, in the order asked for. */
    public double[][] numbers(int... columns) {
        requireRoom(BYTES_PER_NUMBER * Math.max(1, columns.length));
        var builders =
                Stream.generate(DoubleStream::builder).limit(columns.length).toList();
        return rows(rows -> {
            rows.forEach(row -> {
                for (int index = 0; index < columns.length; index++) {
                    builders.get(index).add(row.number(columns[index]));
                }
            });
            return builders.stream().map(column -> column.build().toArray()).toArray(double[][]::new);
        });
    }

    /** Counting lines is many times faster than reading them, so too long a table is refused at once. */
    private void requireRoom(int bytesPerRow) {
        long most = Runtime.getRuntime().maxMemory() / bytesPerRow;
        try (var text = Files.newBufferedReader(file, StandardCharsets.ISO_8859_1)) {
            if (Files.size(file) > most && text.lines().skip(most).findAny().isPresent()) {
                throw new InputException(
                        file + " has more than " + most
                                + " rows. Cut it into parts, or give Burin more memory, for example with BURIN_JAVA_OPTIONS=-Xmx8g.");
            }
        } catch (IOException | UncheckedIOException e) {
            throw unreadable(file, e);
        }
    }

    private static InputException unreadable(Path file, Exception cause) {
        return new InputException(file + " is missing or cannot be read. Check its path and permissions.", cause);
    }

    private <T> T rows(Function<Stream<Row>, T> reader) {
        return read(
                file,
                layout.separator(),
                lines -> reader.apply(lines.filter(line -> line.number() >= layout.firstLine()
                                && !line.cells().equals(header()))
                        .map(Row::new)));
    }

    /** One row below the header. Cells have no space around them, and those of an absent column are empty. */
    public final class Row {
        private final Line line;

        private Row(Line line) {
            this.line = line;
            if (line.cells().size() > width()) {
                throw problem("has " + line.cells().size() + " cells, but the table has " + width()
                        + " columns. Put quotes around cells that hold the separator, or name every column.");
            }
        }

        public String text(int column) {
            var text = line.cell(column);
            if (text.contains("\uFFFD")) {
                throw problem("is not in UTF-8. Save the table as \"CSV UTF-8\".");
            }
            // macOS writes accents as characters of their own.
            return Csv.unguarded(Normalizer.normalize(text, Normalizer.Form.NFC));
        }

        public String text(String name) {
            var place = column(name);
            return place.isPresent() ? text(place.getAsInt()) : "";
        }

        public double number(int column) {
            try {
                return numerals.parse(line.cell(column));
            } catch (NumberFormatException e) {
                throw problem("has \"" + Line.brief(line.cell(column)) + "\" in column "
                        + (header().isEmpty() ? column + 1 : header().get(column)) + ", " + e.getMessage());
            }
        }

        public double number(String name) {
            return number(column(name).orElseThrow(() -> problem("has no column " + name + ". Add it.")));
        }

        public int integer(String name) {
            double value = number(name);
            if (value != (int) value) {
                throw problem("has " + text(name) + " in column " + name + ". Write a whole number there.");
            }
            return (int) value;
        }

        /** A refusal that names file and line; the text continues "Line 7 of FILE" with the cause and the remedy. */
        public InputException problem(String text) {
            return new InputException("Line " + line.number() + " of " + file + " " + text);
        }
    }
}
