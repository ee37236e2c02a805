package burin.inference.runs;

import burin.domain.Folders;
import burin.domain.InputException;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;

/** All runs of a workspace, in folders named by their numbers. */
public record Runs(Path folder) {
    /** A new run, which its creator either performs or hands to the {@link RunQueue}. */
    public Run create(RunRecord record) {
        try {
            Files.createDirectories(folder);
            for (int id = ids().stream().max(Comparator.naturalOrder()).orElse(0) + 1; ; id++) {
                if (claim(id)) {
                    return Run.create(folder(id), record);
                }
            }
        } catch (IOException e) {
            throw new InputException(folder + " cannot be written. Choose a workspace with free space.", e);
        }
    }

    /** Another process may want the same number. */
    private boolean claim(int id) throws IOException {
        try {
            Files.createDirectory(folder(id));
            return true;
        } catch (FileAlreadyExistsException e) {
            return false;
        }
    }

    /** Oldest first. */
    public List<Run> all() {
        return ids().stream().filter(this::exists).sorted().map(this::get).toList();
    }

    /** Oldest first. */
    public List<Run> ofKind(String kind) {
        return all().stream().filter(run -> run.record().kind().equals(kind)).toList();
    }

    public Run get(int id) {
        if (!exists(id)) {
            throw new InputException("There is no run " + id + ". \"burin runs\" lists them.");
        }
        return Run.open(folder(id));
    }

    /** Removes all that a run holds. Its empty folder stays, so that the number never means another run. */
    public void delete(Run run) {
        if (run.status().state().active()) {
            throw new InputException("Run " + run.id() + " has not ended. Cancel it first.");
        }
        try {
            Files.delete(run.folder().resolve(Run.RECORD));
            Folders.entries(run.folder()).forEach(Folders::delete);
        } catch (IOException e) {
            throw new InputException(run.folder() + " cannot be emptied. Close its files and delete it by hand.", e);
        }
    }

    private boolean exists(int id) {
        return Files.exists(folder(id).resolve(Run.RECORD));
    }

    private Path folder(int id) {
        return folder.resolve(Integer.toString(id));
    }

    private List<Integer> ids() {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (var entries = Files.list(folder)) {
            return entries.map(entry -> entry.getFileName().toString())
                    .filter(name -> name.matches("[1-9]\\d{0,8}"))
                    .map(Integer::valueOf)
                    .toList();
        } catch (IOException e) {
            throw new InputException(folder + " cannot be read. Check its permissions.", e);
        }
    }
}
