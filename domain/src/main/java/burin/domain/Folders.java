package burin.domain;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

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

    public static List<Path> files(Path folder) {
        return tree(folder).stream().filter(Files::isRegularFile).toList();
    }

    /** All files in and below a folder that must exist. It passes over what vanishes meanwhile or may not be read. */
    public static List<Path> readableFiles(Path folder) {
        return entries(folder).stream().flatMap(Folders::readable).toList();
    }

    private static Stream<Path> readable(Path path) {
        if (!Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            return Stream.of(path).filter(Files::isRegularFile);
        }
        return Arrays.stream(Objects.requireNonNullElse(path.toFile().listFiles(), new File[0]))
                .flatMap(file -> readable(file.toPath()));
    }

    public static void copy(Path from, Path to) {
        files(from)
                .forEach(file -> WholeFile.write(to.resolve(from.relativize(file)), draft -> Files.copy(file, draft)));
    }

    public static void delete(Path folder) {
        try {
            for (var path :
                    tree(folder).stream().sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        } catch (IOException e) {
            throw new InputException(folder + " cannot be deleted. Close its files, and check its permissions.", e);
        }
    }

    private static List<Path> tree(Path folder) {
        if (!Files.exists(folder)) {
            return List.of();
        }
        try (var paths = Files.walk(folder)) {
            return paths.sorted().toList();
        } catch (IOException | UncheckedIOException e) {
            throw new InputException(folder + " cannot be read. Check its permissions.", e);
        }
    }
}
