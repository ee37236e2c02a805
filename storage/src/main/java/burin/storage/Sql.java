package burin.storage;

import burin.domain.Codes;
import burin.domain.Region;
import burin.domain.Signature;
import burin.domain.Thresholds;
import burin.domain.WholeFile;
import java.io.IOException;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One connection, for one thread at a time. Values are always bound, never written into a statement. A {@link Region}
 * fills four places and a {@link Signature} two; a list is stored with one item a line.
 */
final class Sql implements AutoCloseable {
    private static final int TAG_BITS = 20;

    /** Tells this connection's ids from those that another station makes in the same millisecond. */
    private final int tag = new SecureRandom().nextInt(1 << TAG_BITS);

    private final Connection connection;
    private final Map<String, PreparedStatement> prepared = new HashMap<>();

    /** Makes a value of one row. */
    @FunctionalInterface
    interface Mapper<T> {
        T map(Row row) throws SQLException;
    }

    /** Looks at one row. */
    @FunctionalInterface
    interface Visitor {
        void visit(Row row) throws SQLException;
    }

    Sql(Connection connection) {
        this.connection = connection;
    }

    <T> T transaction(String begin, Database.Work<T> work) throws SQLException {
        script(begin);
        T result = work.run(this);
        script("COMMIT");
        return result;
    }

    void script(String statements) throws SQLException {
        try (var statement = connection.createStatement()) {
            statement.executeUpdate(statements);
        }
    }

    /** Returns the number of rows changed. */
    int update(String statement, @Nullable Object... values) throws SQLException {
        return bound(statement, columns(values)).executeUpdate();
    }

    /** Adds one row to a table, given as {@code name (column, ...)}. */
    int insert(String table, @Nullable Object... values) throws SQLException {
        var columns = columns(values);
        var places = String.join(", ", Collections.nCopies(columns.size(), "?"));
        return bound("INSERT INTO " + table + " VALUES (" + places + ")", columns)
                .executeUpdate();
    }

    /** Adds a row as {@link Row#cells} read it, unless its key is taken. */
    void insertCells(String table, Map<String, @Nullable Object> cells) throws SQLException {
        var places = String.join(", ", Collections.nCopies(cells.size(), "?"));
        bound(
                        "INSERT INTO " + table + " (" + String.join(", ", cells.keySet()) + ") VALUES (" + places
                                + ") ON CONFLICT DO NOTHING",
                        new ArrayList<>(cells.values()))
                .executeUpdate();
    }

    /** An id that follows the clock, so that stations can merge their rows, and exceeds the table's others whatever the clock says. */
    long nextId(String table, Instant at) throws SQLException {
        long after = (number("SELECT max(id) FROM " + table) >> TAG_BITS) + 1;
        return (Math.max(after, at.toEpochMilli()) << TAG_BITS) | tag;
    }

    /** Writes one state of the database to a file, while others go on writing. */
    Path copyTo(Path file) {
        WholeFile.write(file, draft -> {
            try {
                update("VACUUM INTO ?", draft.toUri().toString());
            } catch (SQLException e) {
                throw new IOException(e);
            }
        });
        return file;
    }

    long insertedId() throws SQLException {
        return number("SELECT last_insert_rowid()");
    }

    <T> List<T> list(String query, Mapper<T> mapper, @Nullable Object... values) throws SQLException {
        var rows = new ArrayList<T>();
        each(query, row -> rows.add(mapper.map(row)), values);
        return rows;
    }

    void each(String query, Visitor visitor, @Nullable Object... values) throws SQLException {
        try (var result = bound(query, columns(values)).executeQuery()) {
            var row = new Row(result);
            while (result.next()) {
                visitor.visit(row);
            }
        } catch (IllegalArgumentException e) {
            // A value that its own record refuses cannot have been stored so.
            throw Row.damaged(String.valueOf(e.getMessage()));
        }
    }

    <T> Optional<T> first(String query, Mapper<T> mapper, @Nullable Object... values) throws SQLException {
        return list(query, mapper, values).stream().findFirst();
    }

    /** The single number that a query yields; 0 for none. */
    long number(String query, @Nullable Object... values) throws SQLException {
        try (var result = bound(query, columns(values)).executeQuery()) {
            return result.next() ? result.getLong(1) : 0;
        }
    }

    /** A value that fills the three places of some thresholds, or of none. */
    static Object thresholds(@Nullable Thresholds thresholds) {
        return thresholds == null
                ? new Double[3]
                : new Double[] {thresholds.hideBelow(), thresholds.confirmAbove(), thresholds.auditShare()};
    }

    private PreparedStatement bound(String text, List<@Nullable Object> columns) throws SQLException {
        var statement = prepared.get(text);
        if (statement == null) {
            statement = connection.prepareStatement(text);
            prepared.put(text, statement);
        }
        for (int i = 0; i < columns.size(); i++) {
            statement.setObject(i + 1, columns.get(i));
        }
        return statement;
    }

    private static List<@Nullable Object> columns(@Nullable Object... values) {
        List<@Nullable Object> columns = new ArrayList<>();
        for (var value : values) {
            if (value instanceof Region region) {
                Collections.addAll(columns, region.x(), region.y(), region.width(), region.height());
            } else if (value instanceof Signature signature) {
                Collections.addAll(columns, signature.by(), signature.at().toEpochMilli());
            } else if (value instanceof Double[] numbers) {
                columns.addAll(Arrays.asList(numbers));
            } else if (value instanceof Enum<?> constant) {
                columns.add(Codes.of(constant));
            } else if (value instanceof List<?> items) {
                columns.add(items.stream().map(String::valueOf).collect(Collectors.joining("\n")));
            } else {
                columns.add(value);
            }
        }
        return columns;
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }
}
