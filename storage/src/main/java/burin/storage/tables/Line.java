package burin.storage.tables;

import java.util.ArrayList;
import java.util.List;

/** The cells of one row of a file, stripped, and without the empty ones at its end. */
record Line(long number, List<String> cells) {
    private static final int BRIEF = 60;

    static Line of(long number, List<String> fields) {
        var cells = new ArrayList<String>(fields.size());
        fields.forEach(field -> cells.add(field.replace('\u00a0', ' ').trim().strip()));
        while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
            cells.remove(cells.size() - 1);
        }
        return new Line(number, cells);
    }

    /** Short and on one line, to quote in a message. */
    static String brief(String text) {
        return (text.length() > BRIEF ? text.substring(0, BRIEF) + "…" : text).replaceAll("\\p{Cntrl}", " ");
    }

    String cell(int column) {
        return column < cells.size() ? cells.get(column) : "";
    }

    boolean hasNumber() {
        return cells.stream().anyMatch(Numerals::resembles);
    }
}
