package burin.app.ui;

import burin.inspection.reports.Terms;
import java.util.List;

/** The window's texts and number formats in one language. */
public final class Words extends Terms {
    /** Falls back to English for a language that Burin does not speak. */
    public Words(String language) {
        super(language, List.of("burin.app.ui.words"));
    }
}
