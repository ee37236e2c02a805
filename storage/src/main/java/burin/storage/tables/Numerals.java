package burin.storage.tables;

import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** Reads the numbers of one file. Whether 1,234 or 1.234 means a thousand follows from the file's other numbers. */
final class Numerals {
    private static final Pattern WITH_POINT = spelling("\\.", ",");
    private static final Pattern WITH_COMMA = spelling(",", "\\.");
    private static final Pattern GROUPING = Pattern.compile("[ ,.'’\u202f]");

    private final boolean pointIsDecimal;
    private final boolean commaIsDecimal;
    private final boolean pointGroups;
    private final boolean commaGroups;

    Numerals(char separator, List<Line> sample) {
        var cells = sample.stream().flatMap(line -> line.cells().stream()).toList();
        boolean points = cells.stream().anyMatch(cell -> fits(WITH_POINT, cell) && !fits(WITH_COMMA, cell));
        boolean commas = cells.stream().anyMatch(cell -> fits(WITH_COMMA, cell) && !fits(WITH_POINT, cell));
        // Spreadsheets separate by semicolons where the decimal mark is a comma.
        pointIsDecimal = !commas && (points || separator != ';');
        commaIsDecimal = !points && (commas || separator == ';');
        pointGroups = commas && !points;
        commaGroups = points && !commas;
    }

    private static Pattern spelling(String decimal, String grouping) {
        return Pattern.compile("[-+−]?(?=" + decimal + "?\\d)(\\d*|[1-9]\\d{0,2}(?:[ '’\u202f" + grouping
                + "]\\d{3})+)(?:" + decimal + "(\\d*))?([eE][-+]?\\d+)?");
    }

    private static boolean fits(Pattern spelling, String cell) {
        return spelling.matcher(cell).matches();
    }

    static boolean resembles(String cell) {
        return fits(WITH_POINT, cell) || fits(WITH_COMMA, cell);
    }

    /** The message of the exception continues a sentence that quotes the cell. */
    double parse(String cell) {
        double withPoint = value(WITH_POINT, cell);
        if (Double.isFinite(withPoint) && pointIsDecimal && cell.indexOf(',') < 0) {
            return withPoint;
        }
        double withComma = value(WITH_COMMA, cell);
        if (!Double.isFinite(withPoint) && !Double.isFinite(withComma)) {
            throw new NumberFormatException("which is not a number. Correct it or remove the row.");
        }
        if (Double.isNaN(withPoint) || withPoint == withComma || (cell.contains(",") ? commaIsDecimal : pointGroups)) {
            return Double.isNaN(withComma) ? withPoint : withComma;
        }
        if (Double.isNaN(withComma) || commaGroups) {
            return withPoint;
        }
        throw new NumberFormatException(
                "where the mark could stand for decimals or for thousands. Save the numbers without thousands separators, and with decimal points and commas between the columns.");
    }

    private static double value(Pattern spelling, String cell) {
        var parts = spelling.matcher(cell);
        if (!parts.matches()) {
            return Double.NaN;
        }
        var sign = cell.startsWith("-") || cell.startsWith("−") ? "-0" : "0";
        var whole =
                parts.group(1).length() > 3 ? GROUPING.matcher(parts.group(1)).replaceAll("") : parts.group(1);
        return Double.parseDouble(
                sign + whole + "." + Objects.toString(parts.group(2), "") + Objects.toString(parts.group(3), ""));
    }
}
