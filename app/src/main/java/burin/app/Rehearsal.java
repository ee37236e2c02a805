package burin.app;

import burin.app.cli.BurinCommand;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Runs the everyday commands once, so that Java can archive their classes and later runs start sooner. */
public final class Rehearsal {
    private Rehearsal() {}

    /** Takes a new folder for its files, which the caller removes. */
    public static void main(String[] arguments) {
        NativeCache.use();
        var folder = Path.of(arguments[0]);
        var job = folder.resolve("job").toString();
        run(folder, "--help");
        run(folder, "sample", "--out", job, "--size", "900x700", "--defects", "5", "--plain");
        run(folder, "inspect", job, "--out", folder.toString());
        run(folder, "judge", "job", "1", "ok");
        run(folder, "show", "job");
        System.exit(0);
    }

    private static void run(Path folder, String... command) {
        var arguments = Stream.concat(
                Stream.of("--workspace", folder.resolve("workspace").toString()), Stream.of(command));
        int status = BurinCommand.run(
                arguments.toArray(String[]::new), OutputStream.nullOutputStream(), System.err, workspace -> {});
        if (status != 0) {
            System.exit(status);
        }
    }
}
