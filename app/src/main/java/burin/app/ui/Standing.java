package burin.app.ui;

import burin.domain.Decision;
import burin.domain.StoredFinding;
import javafx.scene.paint.Color;
import javafx.scene.shape.SVGPath;

/** How a finding's state is drawn, in lists and on the map alike. Each has a shape of its own as well as a colour. */
public enum Standing {
    PROBABLE("#ffb020", "M-6 0a6 6 0 1 0 12 0a6 6 0 1 0-12 0z"),
    IMPROBABLE("#aab4c0", "M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0zM-2.5 0a2.5 2.5 0 1 1 5 0a2.5 2.5 0 1 1-5 0z"),
    OK("#3fd168", "M-7 0.5l2.2-2.2 2.6 2.6 7-7 2.2 2.2-9.2 9.2z"),
    NOT_OK("#ff5a52", "M-6.5-4l2.5-2.5 4 4 4-4 2.5 2.5-4 4 4 4-2.5 2.5-4-4-4 4-2.5-2.5 4-4z"),
    DUST("#58b4ff", "M0-6l6 6-6 6-6-6z"),
    UNSURE("#c792ff", "M0-6.5l7 12.5h-14z");

    @SuppressWarnings("ImmutableEnumChecker") // A Color never changes.
    private final Color colour;

    private final String outline;

    Standing(String colour, String outline) {
        this.colour = Color.web(colour);
        this.outline = outline;
    }

    public static Standing of(StoredFinding finding) {
        var decision = finding.standing();
        if (decision == null) {
            return finding.probable() ? PROBABLE : IMPROBABLE;
        }
        return of(decision);
    }

    public static Standing of(Decision decision) {
        return valueOf(decision.name());
    }

    /** A new symbol, centred on its origin. */
    public SVGPath symbol() {
        var symbol = new SVGPath();
        symbol.setStroke(Color.rgb(0, 0, 0, 0.75));
        applyTo(symbol);
        return symbol;
    }

    /** A symbol that already looks so is not repainted. */
    public void applyTo(SVGPath symbol) {
        symbol.setContent(outline);
        symbol.setFill(colour);
    }
}
