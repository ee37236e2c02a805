package burin.domain;

import org.jspecify.annotations.Nullable;

/**
 * Aligned square pictures of one place at the scan's resolution, 104 to 320 pixels a side. They lie as the engraving
 * file does, in its polarity, and are evenly lit. A candidate that fits is centred; of a longer one they show the
 * strongest part.
 *
 * @param area what the pictures show, in engraving-file pixels; it may reach past the file's edges
 * @param engraving the engraving file as a faultless scan would show it, cells included
 * @param otherScan the other recording, if there is one
 * @param extent the candidate's longer side in picture pixels, which may exceed the pictures
 */
public record Crops(
        Region area, Patch engraving, Patch scan, @Nullable Patch otherScan, int extent) {
    public Crops {
        if (engraving.width() != engraving.height()
                || scan.width() != engraving.width()
                || scan.height() != engraving.height()) {
            throw new IllegalArgumentException("Crops must be equal squares: " + engraving + ", " + scan);
        }
    }

    public int side() {
        return scan.width();
    }
}
