package burin.app.cli;

import burin.inspection.records.Backups;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "restore", description = "Verify a backup, and make a new workspace of it.")
@SuppressWarnings("NullAway.Init")
final class RestoreCommand implements Runnable {
    @ParentCommand
    BurinCommand burin;

    @Parameters(paramLabel = "FILE.zip", description = "The backup.")
    Path file;

    @ArgGroup(multiplicity = "1")
    Aim aim;

    /** What is done with the backup. */
    static final class Aim {
        @Option(names = "--to", paramLabel = "DIR", description = "A new or empty folder.")
        @Nullable
        Path folder;

        @Option(names = "--check", description = "Only verify it.")
        boolean check;
    }

    @Override
    public void run() {
        var folder = aim.folder;
        long inspections = folder == null ? Backups.check(file, burin.folder()) : Backups.restore(file, folder);
        burin.err()
                .println(file + " is whole (inspections: " + inspections + ")."
                        + (folder == null ? "" : " Use it with --workspace " + folder + "."));
    }
}
