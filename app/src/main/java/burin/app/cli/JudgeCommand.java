package burin.app.cli;

import burin.domain.Decision;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "judge", description = "Judge one finding of a cylinder's newest inspection.")
@SuppressWarnings("NullAway.Init")
final class JudgeCommand implements Runnable {
    @ParentCommand
    BurinCommand burin;

    @Parameters(index = "0", paramLabel = "CYLINDER", description = "The cylinder's id.")
    String cylinder;

    @Parameters(index = "1", paramLabel = "FINDING", description = "The finding's id.")
    int finding;

    @Parameters(index = "2", paramLabel = "DECISION", description = "ok, not-ok, dust or unsure.")
    Decision decision;

    @Option(names = "--type", paramLabel = "TYPE", description = "Corrects the defect's type.")
    @Nullable
    String type;

    @Mixin
    Person person;

    @Override
    public void run() {
        var reviews = burin.workspace().reviews();
        burin.err()
                .println(VerdictLine.of(reviews.judge(reviews.newest(cylinder), finding, decision, type, person.name)));
    }
}
