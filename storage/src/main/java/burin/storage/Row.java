package burin.storage;

import burin.domain.Codes;
import burin.domain.JobDetails;
import burin.domain.Region;
import burin.domain.SignOff;
import burin.domain.Signature;
import burin.domain.Thresholds;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteErrorCode;

/** The current row of a query, read back as {@link Sql} wrote it. */
final class Row {
    private final ResultSet result;

    Row(ResultSet result) {
        this.result = result;
    }

    boolean has(String column) throws SQLException {
        return result.getObject(column) != null;
    }

    /** For a value that Burin cannot have written. */
    static SQLException damaged(String value) {
        return new SQLException("Unusable: " + value, null, SQLiteErrorCode.SQLITE_CORRUPT.code);
    }

    String text(String column) throws SQLException {
        var text = result.getString(column);
        if (text == null) {
            throw damaged(column);
        }
        return text;
    }

    /** A bundle from another system may hold a path that this one cannot spell; it then only names the file. */
    Path path(String column) throws SQLException {
        try {
            return Path.of(text(column));
        } catch (InvalidPathException e) {
            return Path.of(text(column).replaceAll("[^\\w./-]", "_"));
        }
    }

    @Nullable
    String textOrNull(String column) throws SQLException {
        return result.getString(column);
    }

    List<String> lines(String column) throws SQLException {
        return text(column).lines().toList();
    }

    int integer(String column) throws SQLException {
        return result.getInt(column);
    }

    long id(String column) throws SQLException {
        return result.getLong(column);
    }

    double real(String column) throws SQLException {
        return result.getDouble(column);
    }

    boolean flag(String column) throws SQLException {
        return result.getBoolean(column);
    }

    byte[] bytes(String column) throws SQLException {
        return result.getBytes(column);
    }

    <E extends Enum<E>> E code(String column, Class<E> type) throws SQLException {
        return Codes.parse(type, text(column)).orElseThrow(() -> damaged(column));
    }

    <E extends Enum<E>> @Nullable E codeOrNull(String column, Class<E> type) throws SQLException {
        return has(column) ? code(column, type) : null;
    }

    Instant at() throws SQLException {
        return Instant.ofEpochMilli(result.getLong("at"));
    }

    Signature signature() throws SQLException {
        return new Signature(text("person"), at());
    }

    Region region() throws SQLException {
        return new Region(integer("x"), integer("y"), integer("width"), integer("height"));
    }

    @Nullable
    Thresholds thresholds() throws SQLException {
        return has("hide_below")
                ? new Thresholds(real("hide_below"), real("confirm_above"), real("audit_share"))
                : null;
    }

    SignOff signOff() throws SQLException {
        return new SignOff(code("outcome", SignOff.Outcome.class), text("note"), signature());
    }

    /** Every column by its name, as it is stored. */
    Map<String, @Nullable Object> cells() throws SQLException {
        var cells = new LinkedHashMap<String, @Nullable Object>();
        var columns = result.getMetaData();
        for (int column = 1; column <= columns.getColumnCount(); column++) {
            cells.put(columns.getColumnName(column), result.getObject(column));
        }
        return cells;
    }

    JobDetails details() throws SQLException {
        return new JobDetails(text("order_number"), text("customer"), text("colour"), text("engraver"));
    }
}
