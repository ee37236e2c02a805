package burin.app;

import burin.app.cli.BurinCommand;
import burin.app.ui.shell.Workstation;

/** Starts Burin. It is no JavaFX application itself, so commands run without a display. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        NativeCache.use();
        System.exit(BurinCommand.run(arguments, System.out, System.err, Workstation::show));
    }
}
