package burin.inspection;

import burin.storage.Database;
import burin.storage.SettingStore;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** What the window remembers between runs. Reading never waits for the disk. */
public final class Settings {
    private final SettingStore store;
    private final Map<String, String> values;

    Settings(Database database) {
        store = new SettingStore(database);
        values = new ConcurrentHashMap<>(store.all());
    }

    public String get(String name, String otherwise) {
        return values.getOrDefault(name, otherwise);
    }

    /** Takes effect at once. The returned task writes it to the disk, on whichever thread may wait. */
    public Runnable set(String name, String value) {
        values.put(name, value);
        return () -> store.put(name, get(name, value));
    }
}
