package burin.app.ui.review;

import burin.app.ui.Words;
import org.jspecify.annotations.Nullable;

/** The two large parts of the findings page. Each is made when it is first asked for, which can be a frame ahead. */
final class FindingViews {
    private final Words words;
    private final ReviewModel model;
    private final LiveImages images;
    private @Nullable FindingPanes panes;
    private @Nullable CylinderMap map;

    FindingViews(Words words, ReviewModel model, LiveImages images) {
        this.words = words;
        this.model = model;
        this.images = images;
    }

    FindingPanes panes() {
        if (panes == null) {
            panes = new FindingPanes(words, model, images);
        }
        return panes;
    }

    CylinderMap map() {
        if (map == null) {
            map = new CylinderMap(words, model, images);
        }
        return map;
    }
}
