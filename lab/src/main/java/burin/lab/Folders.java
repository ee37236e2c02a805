package burin.lab;

import burin.domain.InputException;
import burin.domain.WholeFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;

/** Whole folders of files; a missing one counts as empty. */
public final class Folders {
    private Folders() {}

    /** What lies directly in a folder that must exist, by name. */
    public static List<Path> entries(Path folder) {
        try (var paths = Files.list(folder)) {
            return paths.sorted().toList();
        } catch (IOException e) {
            throw new InputException(folder + " is no readable folder. Check its path and permissions.", e);
        }
    }

    static List<Path> files(Path folder) {
        return tree(folder).stream().filter(Files::isRegularFile).toList();
    }

    static void copy(Path from, Path to) {
        files(from)
                .forEach(file -> WholeFile.write(to.resolve(from.relativize(file)), draft -> Files.copy(file, draft)));
    }

    static void delete(Path folder) {
        try {
            for (var path :
                    tree(folder).stream().sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        } catch (IOException e) {
            throw new InputException(folder + " cannot be deleted. Check its permissions.", e);
        }
    }

    private static List<Path> tree(Path folder) {
        if (!Files.exists(folder)) {
            return List.of();
        }
        try (var paths = Files.walk(folder)) {
            return paths.sorted().toList();
        } catch (IOException e) {
            throw new InputException(folder + " cannot be read. Check its permissions.", e);
        }
    }
}
