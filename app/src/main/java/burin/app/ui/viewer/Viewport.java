package burin.app.ui.viewer;

import burin.domain.Surface;
import java.util.ArrayList;
import java.util.List;
import javafx.animation.AnimationTimer;

/**
 * The part of a surface that is being looked at. Panes that share one pan and zoom together, each fitting that part
 * into its own size.
 */
public final class Viewport {
    private static final double MARGIN = 1.04;
    private static final double NARROWEST_SPAN = 6;
    private static final double EASING_NANOS = 45e6;

    private final Surface surface;
    private final List<Runnable> listeners = new ArrayList<>();
    private final Easing easing = new Easing();
    private double centreX;
    private double centreY;
    private double spanX;
    private double spanY;

    public Viewport(Surface surface) {
        this.surface = surface;
        showAll();
    }

    public Surface surface() {
        return surface;
    }

    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** Keeps true proportions where the file's pixels are not square. */
    public Projection projection(double width, double height) {
        var resolution = surface.resolution();
        double aspect = resolution == null ? 1 : resolution.xPerMm() / resolution.yPerMm();
        double scaleX = Math.min(Math.max(1, width) / spanX, Math.max(1, height) / (spanY * aspect));
        double scaleY = scaleX * aspect;
        return new Projection(
                centreX - width / 2 / scaleX, centreY - height / 2 / scaleY, scaleX, scaleY, width, height);
    }

    public void showAll() {
        show(surface.width() / 2.0, surface.height() / 2.0, surface.width() * MARGIN, surface.height() * MARGIN);
    }

    public void show(double x, double y, double width, double height) {
        easing.halt();
        spanX = width;
        spanY = height;
        centreOn(x, y);
    }

    public void centreOn(double x, double y) {
        centreX = Math.max(0, Math.min(surface.width(), x));
        centreY = Math.max(-spanY / 2, Math.min(surface.height() + spanY / 2, y));
        listeners.forEach(Runnable::run);
    }

    public void moveBy(double dx, double dy) {
        centreOn(centreX + dx, centreY + dy);
    }

    /** Moves by shares of what is shown. */
    public void pan(double right, double down) {
        moveBy(right * spanX, down * spanY);
    }

    public void zoom(double factor) {
        zoom(factor, centreX, centreY);
    }

    /** Glides in, or out for a factor under 1, while the given point of the surface stays where it is. */
    public void zoom(double factor, double x, double y) {
        easing.add(Math.log(factor), x, y);
    }

    private void zoomAtOnce(double wanted, double x, double y) {
        double toWhole = Math.min(spanX / surface.width(), spanY / surface.height()) / MARGIN;
        if (wanted < 1 && wanted <= toWhole) {
            showAll();
            return;
        }
        double factor = Math.min(wanted, Math.max(1, Math.min(spanX, spanY) / NARROWEST_SPAN));
        spanX /= factor;
        spanY /= factor;
        centreOn(x + (centreX - x) / factor, y + (centreY - y) / factor);
    }

    /** Spreads a zoom over frames by the clock, so that slow frames do not make it last longer. */
    private final class Easing extends AnimationTimer {
        private double remaining;
        private double x;
        private double y;
        private long last;

        void add(double logFactor, double anchorX, double anchorY) {
            last = remaining == 0 ? System.nanoTime() : last;
            remaining += logFactor;
            x = anchorX;
            y = anchorY;
            start();
        }

        void halt() {
            remaining = 0;
            stop();
        }

        @Override
        public void handle(long pulse) {
            long now = System.nanoTime();
            double step = Math.abs(remaining) < 0.02 ? remaining : remaining * -Math.expm1((last - now) / EASING_NANOS);
            last = now;
            remaining -= step;
            zoomAtOnce(Math.exp(step), x, y);
            if (remaining == 0) {
                stop();
            }
        }
    }
}
