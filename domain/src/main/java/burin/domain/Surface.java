package burin.domain;

import org.jspecify.annotations.Nullable;

/**
 * The unrolled surface in engraving-file pixels: x runs along the axis, y around the circumference.
 *
 * @param resolution from the engraving file's tags, else from a scan's; null when no file states one
 */
public record Surface(
        Shape shape, int width, int height, @Nullable Resolution resolution) {}
