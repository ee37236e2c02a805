package burin.app.ui.lab;

import burin.app.ui.Parts;
import burin.app.ui.Words;
import burin.domain.Codes;
import burin.inference.runs.Run;
import burin.inference.runs.RunStatus;
import burin.lab.Sweep;
import javafx.scene.control.Label;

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

    Label chip(Words words) {
        var style = switch (status.state()) {
            case DONE -> "ok";
            case FAILED, CRASHED -> "not-ok";
            case RUNNING -> "running";
            default -> "idle";
        };
        return Parts.whole(Parts.label(words.get("lab.state." + Codes.of(status.state())), "chip", style));
    }
}
