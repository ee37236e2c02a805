package burin.app.cli;

import burin.domain.records.Merge;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "bundle", description = "Exchange inspections, decisions and signed reports with other stations.")
@SuppressWarnings("NullAway.Init")
final class BundleCommand {
    @ParentCommand
    BurinCommand burin;

    @Command(description = "Write a bundle.")
    void export(
            @Option(names = "--out", paramLabel = "FILE.zip", required = true, description = "The bundle.") Path out,
            @Option(
                            names = "--since",
                            paramLabel = "YYYY-MM-DD",
                            description = "Only what was inspected or decided on from then on.")
                    @Nullable
                    LocalDate since) {
        int inspections;
        try (var progress = new ProgressLine(burin.err(), out.toString())) {
            inspections = burin.workspace().bundles().save(out, since, progress);
        }
        burin.err().println(out + ": inspections " + inspections);
    }

    @Command(name = "import", description = "Add what this workspace lacks. Importing a bundle again changes nothing.")
    void merge(
            @Parameters(paramLabel = "FILE.zip", arity = "1..*", description = "Bundles.") List<Path> files,
            @Mixin Person person) {
        for (var file : files) {
            Merge added;
            try (var progress = new ProgressLine(burin.err(), file.toString())) {
                added = burin.workspace().bundles().merge(file, person.name, progress);
            }
            burin.out()
                    .println(file + ": new inspections " + added.inspections() + ", judgements " + added.judgements()
                            + ", sign-offs " + added.signOffs());
            if (!added.disputed().isEmpty()) {
                burin.out()
                        .println("Judged differently on two stations, where the later judgement stands: "
                                + String.join(", ", added.disputed()));
            }
        }
    }
}
