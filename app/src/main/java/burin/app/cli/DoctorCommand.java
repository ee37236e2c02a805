package burin.app.cli;

import burin.inspection.Checkup;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(name = "doctor", description = "Check this computer, and say which device the networks use and why.")
@SuppressWarnings("NullAway.Init")
final class DoctorCommand implements Callable<Integer> {
    @ParentCommand
    BurinCommand burin;

    @Option(names = "--self-test", description = "Also compare the device's results with a CPU's, and time it.")
    boolean selfTest;

    /** The comparison alone, which the CUDA build runs in a child before it trusts a card. */
    @Option(names = "--trial", hidden = true)
    boolean trial;

    @Override
    public Integer call() {
        var checkup = new Checkup(line ->
                burin.out().printf("%-6s  %-26s  %s%n", line.failed() ? "FAILED" : "ok", line.subject(), line.text()));
        if (!trial) {
            checkup.computer(burin.folder());
        }
        if (trial || (selfTest && checkup.sound())) {
            checkup.results();
        }
        if (selfTest && checkup.sound()) {
            checkup.speed();
        }
        return checkup.sound() ? BurinCommand.DONE : BurinCommand.OUR_FAULT;
    }
}
