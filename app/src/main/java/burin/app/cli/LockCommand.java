package burin.app.cli;

import burin.domain.InputException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "lock",
        description = "Say whether sign-offs and changes of recipe, model and thresholds need a password.")
@SuppressWarnings("NullAway.Init")
final class LockCommand implements Runnable {
    @ParentCommand
    BurinCommand burin;

    @Override
    public void run() {
        burin.out().println(burin.workspace().lock().locked() ? "locked" : "unlocked");
    }

    @Command(description = "Set the password, or change it.")
    void on(
            @Option(
                            names = "--new-password-file",
                            paramLabel = "FILE",
                            description = "Its first line. Default: ask at the terminal.")
                    @Nullable
                    Path file,
            @Mixin Person person) {
        var password = Passwords.read(file, "New password");
        if (file == null && password.isEmpty()) {
            throw new InputException("There is no new password. Give it with --new-password-file, or at a terminal.");
        }
        if (file == null && !password.equals(Passwords.read(null, "New password again"))) {
            throw new InputException("The two passwords differ. Try again.");
        }
        burin.workspace().lock().set(password, person.name);
        run();
    }

    @Command(description = "Remove the password.")
    void off(@Mixin Person person) {
        burin.workspace().lock().remove(person.name);
        run();
    }
}
