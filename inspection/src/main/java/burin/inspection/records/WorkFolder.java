package burin.inspection.records;

import burin.domain.Folders;
import burin.domain.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;

/** A folder for one backup, restore or bundle, which is gone afterwards. */
record WorkFolder(Path path) implements AutoCloseable {
    private static final String PREFIX = "archive-";
    private static final Duration ABANDONED = Duration.ofDays(1);

    /** Also removes those that killed programs have left. */
    static WorkFolder in(Path workspace) throws IOException {
        var scratch = Files.createDirectories(workspace.resolve("scratch"));
        try (var earlier = Files.newDirectoryStream(scratch, PREFIX + "*")) {
            for (var folder : earlier) {
                if (folder.toFile().lastModified()
                        < Instant.now().minus(ABANDONED).toEpochMilli()) {
                    new WorkFolder(folder).close();
                }
            }
        }
        return new WorkFolder(Files.createTempDirectory(scratch, PREFIX));
    }

    static InputException unusable(Path workspace, IOException cause) {
        return new InputException(
                "Cannot keep working files in " + workspace + " (" + cause.getMessage()
                        + "). Free some disk space, or choose a folder that you may write to.",
                cause);
    }

    @Override
    public void close() {
        try {
            Folders.delete(path);
        } catch (InputException e) {
            // What a virus scanner holds open is removed another day.
        }
    }
}
