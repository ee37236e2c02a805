package burin.inspection.records;

import burin.domain.InputException;
import burin.storage.CacheStore;
import burin.storage.Database;

/** The features by which similar findings are found. They are computed again when they are missed. */
public final class Cache {
    private static final int MOST_MEGABYTES = 1_000_000;

    private final CacheStore store;

    public Cache(Database database) {
        store = new CacheStore(database);
    }

    public double megabytes() {
        return store.bytes() / 1e6;
    }

    public int limitMegabytes() {
        return store.limitMegabytes();
    }

    public void setLimitMegabytes(int megabytes) {
        if (megabytes < 0 || megabytes > MOST_MEGABYTES) {
            throw new InputException(
                    "The cache cannot be limited to " + megabytes + " MB. Give 0 to " + MOST_MEGABYTES + ".");
        }
        store.setLimitMegabytes(megabytes);
    }

    public void clear() {
        store.clear();
    }
}
