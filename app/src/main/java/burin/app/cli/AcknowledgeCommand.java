package burin.app.cli;

import burin.domain.Doubt;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "acknowledge", description = "Accept doubts about one cylinder, after checking it by other means.")
@SuppressWarnings("NullAway.Init")
final class AcknowledgeCommand implements Runnable {
    @ParentCommand
    BurinCommand burin;

    @Parameters(index = "0", paramLabel = "CYLINDER", description = "The cylinder's id.")
    String cylinder;

    @Parameters(index = "1..*", arity = "1..*", paramLabel = "DOUBT", description = "As \"burin show\" names it.")
    List<Doubt> doubts;

    @Mixin
    Person person;

    @Override
    public void run() {
        var reviews = burin.workspace().reviews();
        burin.err().println(VerdictLine.of(reviews.acknowledge(reviews.newest(cylinder), doubts, person.name)));
    }
}
