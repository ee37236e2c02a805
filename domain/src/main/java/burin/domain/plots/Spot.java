package burin.domain.plots;

/**
 * A bar, point or cell where it was drawn.
 *
 * @param row the place of its series in the plot, or a heat map's row
 * @param column its place in the series, or a heat map's column
 * @param text its name and value, for a tooltip
 */
public record Spot(Pen.Box box, int row, int column, String text) {}
