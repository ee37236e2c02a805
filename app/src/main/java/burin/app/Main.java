package burin.app;

import burin.app.cli.BurinCommand;

/** Starts Burin. It is no JavaFX application itself, so commands run without a display. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        System.exit(BurinCommand.run(arguments, System.out, System.err, workspace -> {}));
    }
}
