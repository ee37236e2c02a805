package burin.domain;

import java.util.Optional;

/**
 * A rectangle, in engraving-file pixels unless its holder says otherwise. On a cylinder y wraps: a box across the seam
 * starts near the last row and runs past it.
 */
public record Region(int x, int y, int width, int height) {
    public Region {
        if (width <= 0 || height <= 0) {
            throw new IllegalArgumentException("Empty region: " + width + "x" + height);
        }
    }

    /** The first column right of the region. */
    public int right() {
        return x + width;
    }

    /** The first row below the region. */
    public int bottom() {
        return y + height;
    }

    public double centreX() {
        return x + width / 2.0;
    }

    public double centreY() {
        return y + height / 2.0;
    }

    public long areaPixels() {
        return (long) width * height;
    }

    public int longerSide() {
        return Math.max(width, height);
    }

    public Region grownBy(int margin) {
        return new Region(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
    }

    public Region movedBy(int dx, int dy) {
        return new Region(x + dx, y + dy, width, height);
    }

    public Region union(Region other) {
        int left = Math.min(x, other.x);
        int top = Math.min(y, other.y);
        return new Region(left, top, Math.max(right(), other.right()) - left, Math.max(bottom(), other.bottom()) - top);
    }

    public Optional<Region> overlap(Region other) {
        if (!intersects(other)) {
            return Optional.empty();
        }
        int left = Math.max(x, other.x);
        int top = Math.max(y, other.y);
        return Optional.of(new Region(
                left, top, Math.min(right(), other.right()) - left, Math.min(bottom(), other.bottom()) - top));
    }

    public boolean contains(double pointX, double pointY) {
        return pointX >= x && pointX <= right() && pointY >= y && pointY <= bottom();
    }

    public boolean contains(Region other) {
        return contains(other.x, other.y) && contains(other.right(), other.bottom());
    }

    public boolean intersects(Region other) {
        return other.x < right() && x < other.right() && other.y < bottom() && y < other.bottom();
    }
}
