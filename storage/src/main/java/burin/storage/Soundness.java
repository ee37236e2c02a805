package burin.storage;

import burin.domain.InputException;
import java.util.List;

/** Checks a database that has come from a backup or a bundle. */
public final class Soundness {
    private static final String SCHEMA =
            "SELECT replace(sql, char(13), '') AS sql FROM sqlite_schema WHERE sql NOT NULL";

    private Soundness() {}

    /** Returns the number of inspections, and throws if a page, a reference or a signed report is damaged. */
    public static long check(Database database) {
        return database.read(sql -> {
            if (!sql.list("PRAGMA integrity_check", row -> row.text("integrity_check"))
                            .equals(List.of("ok"))
                    || sql.number("SELECT count(*) FROM pragma_foreign_key_check") > 0) {
                throw new InputException("The database fails SQLite's integrity check.");
            }
            sql.each("SELECT * FROM signed_report", ReportStore::verified);
            return sql.number("SELECT count(*) FROM inspection");
        });
    }

    /** Throws unless the database defines only what the trusted one does, so that no query runs a stranger's view. */
    public static void checkSchema(Database database, Database trusted) {
        if (!schema(trusted).containsAll(schema(database))) {
            throw new InputException("The database has tables that are not Burin's.");
        }
    }

    private static List<String> schema(Database database) {
        return database.read(sql -> sql.list(SCHEMA, row -> row.text("sql")));
    }
}
