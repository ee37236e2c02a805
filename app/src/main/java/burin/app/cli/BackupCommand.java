package burin.app.cli;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(name = "backup", description = "Back the workspace up, also while it is in use.")
@SuppressWarnings("NullAway.Init")
final class BackupCommand implements Runnable {
    @ParentCommand
    BurinCommand burin;

    @Option(names = "--out", paramLabel = "FILE.zip", required = true, description = "Best on another disk.")
    Path out;

    @Mixin
    Person person;

    @Override
    public void run() {
        burin.workspace().backups().save(out, person.name);
        burin.err().println(burin.workspace().folder() + " is backed up in " + out + ".");
    }
}
