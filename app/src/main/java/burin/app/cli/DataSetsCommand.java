package burin.app.cli;

import burin.domain.learning.DataSet;
import burin.domain.learning.Part;
import burin.inspection.learning.DataSets;
import java.nio.file.Path;
import java.time.temporal.ChronoUnit;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "data-sets", description = "List the frozen sets of labelled crops, or freeze, export or import one.")
@SuppressWarnings("NullAway.Init")
final class DataSetsCommand implements Runnable {
    @ParentCommand
    BurinCommand burin;

    @Override
    public void run() {
        print(dataSets().all());
    }

    @Command(description = "Take the labels as they stand.")
    void freeze(@Mixin Person person) {
        print(List.of(freeze(burin, person.name)));
    }

    static DataSet freeze(BurinCommand burin, String by) {
        try (var progress = new ProgressLine(burin.err(), "labels")) {
            return burin.workspace().learning().dataSets().freeze(by, progress);
        }
    }

    @Command(description = "Write a data set as ok and not-ok folders with examples.csv.")
    void export(
            @Parameters(paramLabel = "ID") String id,
            @Option(names = "--out", paramLabel = "DIR", required = true, description = "A new or empty folder.")
                    Path out) {
        try (var progress = new ProgressLine(burin.err(), id)) {
            dataSets().export(dataSets().get(id), out, progress);
        }
    }

    @Command(name = "import", description = "Read a folder that holds ok and not-ok.")
    void importFrom(@Parameters(paramLabel = "DIR") Path folder, @Mixin Person person) {
        DataSet set;
        try (var progress = new ProgressLine(burin.err(), "crops")) {
            set = dataSets().importFrom(folder, burin.workspace().scratchFolder(), person.name, progress);
        }
        print(List.of(set));
    }

    private DataSets dataSets() {
        return burin.workspace().learning().dataSets();
    }

    private void print(List<DataSet> sets) {
        TableText.print(
                burin.out(),
                List.of("id", "frozen", "by", "defects", "harmless", "training", "validation", "test", "imported from"),
                sets.stream()
                        .map(set -> List.of(
                                set.id(),
                                set.signature().at().truncatedTo(ChronoUnit.SECONDS),
                                set.signature().by(),
                                set.defects(),
                                set.examples() - set.defects(),
                                set.examples(Part.TRAINING),
                                set.examples(Part.VALIDATION),
                                set.examples(Part.TEST),
                                set.source()))
                        .toList());
    }
}
