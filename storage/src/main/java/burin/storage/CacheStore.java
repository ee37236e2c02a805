package burin.storage;

/** The tables that grow with the findings and hold only what can be computed again. */
public final class CacheStore {
    private static final String LIMIT = "cache megabytes";
    private static final String USUAL_MEGABYTES = "1000";

    private final Database database;

    public CacheStore(Database database) {
        this.database = database;
    }

    public long bytes() {
        return database.read(sql -> sql.number("SELECT sum(length(vector)) FROM features"));
    }

    public int limitMegabytes() {
        return Integer.parseInt(new SettingStore(database).all().getOrDefault(LIMIT, USUAL_MEGABYTES));
    }

    public void setLimitMegabytes(int megabytes) {
        new SettingStore(database).put(LIMIT, Integer.toString(megabytes));
        trim();
    }

    /** Drops what the oldest inspections have in the cache, until it is within its limit. */
    public void trim() {
        long limit = 1_000_000L * limitMegabytes();
        long newestBeyond = database.read(sql -> sql.number("""
                SELECT max(inspection) FROM (
                    SELECT inspection, sum(sum(length(vector))) OVER (ORDER BY inspection DESC) AS bytes
                    FROM features GROUP BY inspection)
                WHERE bytes > ?""", limit));
        database.note(sql -> sql.update("DELETE FROM features WHERE inspection <= ?", newestBeyond));
    }

    public void clear() {
        database.note(sql -> sql.update("DELETE FROM features"));
    }
}
