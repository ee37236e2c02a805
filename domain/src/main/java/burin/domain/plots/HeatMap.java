package burin.domain.plots;

import java.util.Arrays;
import java.util.List;

/**
 * A grid of values shown as colours. It fills both axes, which must have categories or fixed ends; row 0 and column 0
 * lie where they start. Cells print their values where there is room.
 *
 * @param label what the values are
 * @param values row by row; one that is not finite leaves its cell empty
 */
public record HeatMap(String label, int columns, List<Double> values) {
    public HeatMap {
        values = List.copyOf(values);
        if (columns <= 0 || values.isEmpty() || values.size() % columns != 0) {
            throw new IllegalArgumentException(values.size() + " values in " + columns + " columns");
        }
    }

    public static HeatMap of(String label, double[][] rows) {
        return new HeatMap(
                label,
                rows[0].length,
                Series.boxed(Arrays.stream(rows).flatMapToDouble(Arrays::stream).toArray()));
    }

    public int rows() {
        return values.size() / columns;
    }

    public double value(int row, int column) {
        return values.get(row * columns + column);
    }
}
