package burin.inspection;

import burin.domain.InputException;
import burin.inference.runs.ChildCommand;
import burin.inference.runs.RunQueue;
import burin.inference.runs.Runs;
import burin.inspection.learning.Learning;
import burin.inspection.records.Backups;
import burin.inspection.records.Bundles;
import burin.inspection.records.Cache;
import burin.inspection.records.Lock;
import burin.inspection.records.MovedFiles;
import burin.inspection.reports.Reports;
import burin.inspection.reports.Statistics;
import burin.inspection.reports.Terms;
import burin.inspection.reports.Trace;
import burin.storage.Database;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The folder that holds a station's records and caches, opened. */
public final class Workspace implements AutoCloseable {
    private final Path folder;
    private final Database database;
    private @Nullable RunQueue runQueue;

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

    public Learning learning() {
        return Learning.of(database, folder.resolve("models"));
    }

    public Reports reports() {
        return new Reports(database);
    }

    public Statistics statistics() {
        return new Statistics(database);
    }

    public Trace trace(Terms terms) {
        return new Trace(database, terms);
    }

    public Lock lock() {
        return new Lock(database);
    }

    public Backups backups() {
        return new Backups(database, folder);
    }

    public Bundles bundles() {
        return new Bundles(database, folder);
    }

    public MovedFiles movedFiles() {
        return new MovedFiles(database);
    }

    public Cache cache() {
        return new Cache(database);
    }

    public Runs runs() {
        return new Runs(folder.resolve("runs"));
    }

    /** From the first call on, queued runs are started in processes of their own. */
    public synchronized RunQueue runQueue() {
        if (runQueue == null) {
            runQueue = new RunQueue(
                    runs(),
                    run -> ChildCommand.ofBurin(
                            "runs", "resume", Integer.toString(run.id()), "--workspace", folder.toString()),
                    faultLog()::explain);
        }
        return runQueue;
    }

    Database database() {
        return database;
    }

    @Override
    public synchronized void close() {
        if (runQueue != null) {
            runQueue.close();
        }
        database.close();
    }
}
