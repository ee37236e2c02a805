package burin.app.ui.learning;

import burin.domain.learning.DataSet;
import burin.inference.runs.Run;

/** How one page leads to the next. */
interface Tour {
    void showFindings(Selection selection);

    void showSuspects();

    void trainOn(DataSet set);

    void showRun(Run run);

    void showModel(String name);

    /** Called after the active model or its thresholds have changed. */
    void activeChanged();
}
