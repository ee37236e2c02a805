package burin.app.ui.lab;

import burin.inference.runs.Run;
import burin.inference.runs.RunStatus;
import burin.lab.Sweep;

/** A run as it stood when it was last looked at, with its first figure once it is done. */
record RunRow(Run run, RunStatus status, String headline) {
    Sweep sweep() {
        return new Sweep(run.folder());
    }

    boolean done() {
        return status.state() == RunStatus.State.DONE;
    }

    String title() {
        return run.id() + "  " + run.record().title();
    }
}
