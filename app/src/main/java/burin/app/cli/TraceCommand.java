package burin.app.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "trace",
        description =
                "List all that happened to a cylinder. Without one, the changes of recipes, models and thresholds.")
@SuppressWarnings("NullAway.Init")
final class TraceCommand implements Runnable {
    @ParentCommand
    BurinCommand burin;

    @Parameters(paramLabel = "CYLINDER", arity = "0..1", description = "The cylinder's id.")
    @Nullable
    String cylinder;

    @Option(names = "--out", paramLabel = "FILE", description = ".pdf, .xlsx or .csv.")
    @Nullable
    Path out;

    @Mixin
    Language language;

    @Override
    public void run() {
        var trace = burin.workspace().trace(language.terms());
        var table = cylinder == null
                ? trace.changes()
                : trace.of(burin.workspace().reviews().newest(cylinder).cylinder());
        if (out == null) {
            TableText.print(burin.out(), table.header(), table.rows());
        } else {
            trace.save(table, out);
        }
    }
}
