package burin.storage.tables;

import burin.domain.plots.Table;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** Writes workbooks with one sheet for each table. Numbers and dates are real ones, and text is never a formula. */
public final class Xlsx {
    private static final int LONGEST_SHEET_NAME = 31;
    private static final int WIDEST_COLUMN = 70;

    private Xlsx() {}

    public static byte[] bytes(List<Table> tables) {
        var bytes = new ByteArrayOutputStream();
        try (var workbook = new Workbook(bytes, "Burin", null)) {
            for (var table : tables) {
                var title = table.title();
                fill(workbook.newWorksheet(title.substring(0, Math.min(title.length(), LONGEST_SHEET_NAME))), table);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static void fill(Worksheet sheet, Table table) {
        sheet.freezePane(0, 1);
        for (int column = 0; column < table.header().size(); column++) {
            sheet.value(0, column, table.header().get(column));
            sheet.style(0, column).bold().set();
            int width = table.header().get(column).length();
            for (int row = 0; row < table.rows().size(); row++) {
                var cell = table.rows().get(row).get(column);
                put(sheet, row + 1, column, cell);
                width = Math.max(width, cell.toString().length());
            }
            sheet.width(column, Math.min(WIDEST_COLUMN, width + 3));
        }
    }

    private static void put(Worksheet sheet, int row, int column, Object cell) {
        if (cell instanceof Number number) {
            if (Double.isFinite(number.doubleValue())) {
                sheet.value(row, column, number);
            }
        } else if (cell instanceof LocalDateTime time) {
            sheet.value(row, column, time);
            sheet.style(row, column).format("yyyy-mm-dd hh:mm:ss").set();
        } else if (cell instanceof LocalDate day) {
            sheet.value(row, column, day);
            sheet.style(row, column).format("yyyy-mm-dd").set();
        } else if (!cell.toString().isEmpty()) {
            sheet.value(row, column, cell.toString());
            if (Csv.looksLikeFormula(cell.toString())) {
                // So that it stays text even when someone edits the cell.
                sheet.style(row, column).format("@").set();
            }
        }
    }
}
