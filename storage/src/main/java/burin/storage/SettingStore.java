package burin.storage;

import java.util.Map;
import java.util.stream.Collectors;

/** Named texts that the window remembers between runs. */
public final class SettingStore {
    private final Database database;

    public SettingStore(Database database) {
        this.database = database;
    }

    public Map<String, String> all() {
        return database
                .read(sql -> sql.list("SELECT * FROM setting", row -> Map.entry(row.text("name"), row.text("value"))))
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    public void put(String name, String value) {
        database.note(sql -> sql.update("INSERT OR REPLACE INTO setting (name, value) VALUES (?, ?)", name, value));
    }
}
