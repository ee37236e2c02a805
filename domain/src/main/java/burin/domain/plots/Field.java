package burin.domain.plots;

/** The area inside a plot's axes. Values beyond it are drawn on its edge. */
record Field(Pen.Box box, Scale across, Scale up) {
    double x(double value) {
        return box.x() + box.width() * clamped(across.share(value));
    }

    double y(double value) {
        return box.bottom() - box.height() * clamped(up.share(value));
    }

    boolean places(double x, double y) {
        return across.shows(x) && Double.isFinite(up.share(y));
    }

    private static double clamped(double share) {
        return Double.isNaN(share) ? 0 : Math.max(0, Math.min(1, share));
    }
}
