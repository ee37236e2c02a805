package burin.app.ui.viewer;

/** What a pane shows of a place. */
public enum Layer {
    SCAN,
    ENGRAVING,
    DIFFERENCE,
    /** Exists only for a finding's crop; around it a pane shows the scan. */
    HEATMAP
}
