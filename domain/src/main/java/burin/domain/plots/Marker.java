package burin.domain.plots;

/** A named line across a plot, such as a threshold or a fault frequency. */
public record Marker(boolean upright, double value, String label, int colour) {
    public static Marker atX(double x, String label) {
        return new Marker(true, x, label, Series.GREY);
    }

    public static Marker atY(double y, String label) {
        return new Marker(false, y, label, Series.GREY);
    }

    public Marker coloured(int place) {
        return new Marker(upright, value, label, place);
    }
}
