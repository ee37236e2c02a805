package burin.app.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "show", description = "Print a cylinder's result as JSON, as it stands now.")
@SuppressWarnings("NullAway.Init")
final class ShowCommand implements Runnable {
    @ParentCommand
    BurinCommand burin;

    @Parameters(paramLabel = "CYLINDER", description = "The cylinder's id.")
    String cylinder;

    @Override
    public void run() {
        var reviews = burin.workspace().reviews();
        burin.out().println(ResultJson.of(reviews.newest(cylinder), reviews));
    }
}
