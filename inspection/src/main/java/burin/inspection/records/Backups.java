package burin.inspection.records;

import burin.domain.Folders;
import burin.domain.InputException;
import burin.domain.Signature;
import burin.domain.records.Upkeep;
import burin.storage.Database;
import burin.storage.Soundness;
import burin.storage.UpkeepStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** Backs a workspace up while it is in use, and restores one. */
public final class Backups {
    private static final List<String> FOLDERS = List.of("models", "runs");

    private final Database database;
    private final Path workspace;

    public Backups(Database database, Path workspace) {
        this.database = database;
        this.workspace = workspace;
    }

    public void save(Path file, String by) {
        Archive.requireName(file);
        var signature = Signature.now(by);
        try (var work = WorkFolder.in(workspace)) {
            // A model's file is there before its row, so the copy names none that is not listed afterwards.
            var copy = Archive.BACKUP.databaseIn(work.path());
            database.copyTo(copy);
            verify(copy);
            var files = FOLDERS.stream()
                    .map(workspace::resolve)
                    .filter(Files::exists)
                    .flatMap(folder -> Folders.readableFiles(folder).stream())
                    .filter(Backups::worthKeeping)
                    .toList();
            Archive.BACKUP.pack(file, workspace, files, copy);
        } catch (IOException e) {
            throw WorkFolder.unusable(workspace, e);
        }
        new UpkeepStore(database)
                .add(new Upkeep(Upkeep.Kind.BACKUP, file.toAbsolutePath().toString(), signature));
    }

    /** A backup that no restore would accept must not replace a good one. */
    private void verify(Path copy) {
        try (var copied = Database.open(copy)) {
            try {
                Soundness.check(copied);
            } catch (InputException e) {
                throw new InputException(
                        workspace + " is not backed up. " + e.getMessage() + " Keep the earlier backups.", e);
            }
        }
    }

    /** Drafts start with a dot. Closing a lock's file would release the lock. */
    private static boolean worthKeeping(Path file) {
        var name = file.getFileName().toString();
        return !name.startsWith(".") && !name.endsWith("lock");
    }

    /** Verifies a backup in a workspace's scratch folder, and returns how many inspections it holds. */
    public static long check(Path file, Path workspace) {
        try (var work = WorkFolder.in(workspace)) {
            return unpack(file, work.path());
        } catch (IOException e) {
            throw WorkFolder.unusable(workspace, e);
        }
    }

    /** Makes an empty folder the backup's workspace once all of it is verified, and returns how many inspections it holds. */
    public static long restore(Path file, Path folder) {
        var present = Objects.requireNonNullElse(folder.toFile().list(), new String[0]);
        if (!List.of("scratch").containsAll(List.of(present))) {
            throw new InputException(folder + " is not empty, and a restore replaces nothing. Choose a new folder.");
        }
        try (var work = WorkFolder.in(folder)) {
            long inspections = unpack(file, work.path());
            for (var name : FOLDERS) {
                if (Files.exists(work.path().resolve(name))) {
                    Files.move(work.path().resolve(name), folder.resolve(name));
                }
            }
            Files.move(Archive.BACKUP.databaseIn(work.path()), Archive.BACKUP.databaseIn(folder));
            return inspections;
        } catch (IOException e) {
            throw WorkFolder.unusable(folder, e);
        }
    }

    private static long unpack(Path file, Path folder) throws IOException {
        try (var restored = Archive.BACKUP.open(file, Archive.BACKUP.unpack(file, folder))) {
            try {
                return Soundness.check(restored);
            } catch (InputException | IllegalStateException e) {
                throw Archive.BACKUP.damaged(file, e);
            }
        }
    }
}
