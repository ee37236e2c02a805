package burin.inspection;

import burin.domain.InputException;
import burin.storage.Database;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;

/** The folder that holds a station's records and caches, opened. */
public final class Workspace implements AutoCloseable {
    private final Path folder;
    private final Database database;

    private Workspace(Path folder, Database database) {
        this.folder = folder;
        this.database = database;
    }

    /** Creates whatever is missing. */
    public static Workspace open(Path folder) {
        var workspace = folder.toAbsolutePath().normalize();
        try {
            Files.createDirectories(workspace.resolve("scratch"));
        } catch (IOException e) {
            throw new InputException(workspace + " cannot be the workspace. Choose a folder that you may write to.", e);
        }
        return new Workspace(workspace, Database.open(workspace.resolve("burin.db")));
    }

    /** {@code BURIN_WORKSPACE}, else the platform's place for application data. */
    public static Path usualFolder() {
        return usualFolder(System.getenv(), System.getProperty("os.name"), Path.of(System.getProperty("user.home")));
    }

    static Path usualFolder(Map<String, String> environment, String system, Path home) {
        Path usual;
        if (system.toLowerCase(Locale.ROOT).startsWith("windows")) {
            usual = from(environment, "LOCALAPPDATA", home.resolve("AppData/Local"))
                    .resolve("Burin");
        } else if (system.toLowerCase(Locale.ROOT).startsWith("mac")) {
            usual = home.resolve("Library/Application Support/Burin");
        } else {
            var share = from(environment, "HOME", home).resolve(".local/share");
            usual = from(environment, "XDG_DATA_HOME", share).resolve("burin");
        }
        return from(environment, "BURIN_WORKSPACE", usual);
    }

    private static Path from(Map<String, String> environment, String variable, Path otherwise) {
        var value = environment.getOrDefault(variable, "");
        return value.isBlank() ? otherwise : Path.of(value);
    }

    public Path folder() {
        return folder;
    }

    /** Where decoded images lie while they are open. */
    public Path scratchFolder() {
        return folder.resolve("scratch");
    }

    public Reviews reviews() {
        return new Reviews(database);
    }

    public Recipes recipes() {
        return new Recipes(database);
    }

    /** Reads the settings once; keep the result. */
    public Settings loadSettings() {
        return new Settings(database);
    }

    public FaultLog faultLog() {
        return new FaultLog(folder.resolve("burin.log"));
    }

    Database database() {
        return database;
    }

    @Override
    public void close() {
        database.close();
    }
}
