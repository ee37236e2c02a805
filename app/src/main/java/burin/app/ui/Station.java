package burin.app.ui;

import burin.inspection.Settings;
import burin.inspection.Workspace;
import java.nio.file.Path;

/** What every screen needs. A change of language makes a new one. */
public record Station(Workspace workspace, Settings settings, Jobs jobs, Words words, Sheets sheets, Notices notices) {
    private static final String OPERATOR = "operator";

    public Station speaking(Words other) {
        return new Station(workspace, settings, jobs, other, sheets, notices);
    }

    /** The name under which decisions are recorded. */
    public String operator() {
        return settings.get(OPERATOR, System.getProperty("user.name"));
    }

    public void setOperator(String name) {
        remember(OPERATOR, name.strip());
    }

    public void remember(String name, String value) {
        if (!settings.get(name, "").equals(value)) {
            jobs.run(Jobs.Lane.WRITE, settings.set(name, value));
        }
    }

    public void tellSaved(Path file) {
        notices.tell(words.get("chart.saved", file));
    }

    /** Turns any failure into one line for a person. */
    public String explain(Throwable failure) {
        return words.translate(workspace.faultLog().explain(failure));
    }
}
