package burin.app.ui.viewer;

import burin.domain.Region;

/** One square of one layer, at a level that is reduced 2^level times. */
record Tile(Layer layer, int recording, int level, int column, int row) {
    static final int SIDE = 256;

    Tile {
        layer = layer == Layer.HEATMAP ? Layer.SCAN : layer;
        recording = layer == Layer.ENGRAVING ? 0 : recording;
    }

    /** In its level's pixels. */
    Region region() {
        return new Region(column * SIDE, row * SIDE, SIDE, SIDE);
    }

    Tile coarser() {
        return new Tile(layer, recording, level + 1, column / 2, row / 2);
    }
}
