package burin.app.cli;

import burin.domain.quality.Scope;
import java.nio.file.Path;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(name = "quality", description = "Print the quality figures, or save all of them with their charts.")
@SuppressWarnings("NullAway.Init")
final class QualityCommand implements Runnable {
    @ParentCommand
    BurinCommand burin;

    @Option(names = "--from", paramLabel = "YYYY-MM-DD", description = "The first day.")
    @Nullable
    LocalDate from;

    @Option(names = "--to", paramLabel = "YYYY-MM-DD", description = "The last day.")
    @Nullable
    LocalDate to;

    @Option(names = "--customer", paramLabel = "NAME", description = "Only this customer's cylinders.")
    String customer = "";

    @Option(names = "--engraver", paramLabel = "NAME", description = "Only this engraver's.")
    String engraver = "";

    @Option(
            names = "--design",
            paramLabel = "DESIGN",
            description = "Only those of one engraving file: a cylinder's id, or the file's SHA-256.")
    String design = "";

    @Option(names = "--out", paramLabel = "FILE", description = ".pdf, .xlsx or .csv.")
    @Nullable
    Path out;

    @Mixin
    Language language;

    @Override
    public void run() {
        var view =
                burin.workspace().statistics().view(new Scope(from, to, customer, engraver, design), language.terms());
        if (view.quality().passes().isEmpty()) {
            burin.err().println("No inspection matches.");
        }
        if (out == null) {
            view.headline().forEach(table -> burin.out().println(TableText.of(table)));
        } else {
            view.save(out);
        }
    }
}
