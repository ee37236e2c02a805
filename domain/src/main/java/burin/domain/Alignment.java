package burin.domain;

import java.util.List;

/**
 * How one recording was found to lie on the engraving file.
 *
 * @param scan the index of the recording's file among the job's scans
 * @param scaleX scan pixels per engraving-file pixel along the axis
 * @param startDegrees where on the circumference the recording begins; 0 for a flat pair
 * @param residualPixels the RMS distance, in scan pixels, between measured points and the fitted warp
 * @param verifiedShare the share of the surface where this recording is present, aligned and sharp
 * @param ambiguous whether another copy of a step-and-repeat, or a mirror image, fits as well
 */
public record Alignment(
        int scan,
        Orientation orientation,
        Polarity polarity,
        double scaleX,
        double scaleY,
        double startDegrees,
        double residualPixels,
        double verifiedShare,
        boolean ambiguous,
        Stretch stretch) {

    /**
     * The histogram stretch, with the scan's histogram before and after it.
     *
     * @param low the scan's grey value that becomes darkest
     * @param before 256 counts from a sample of the scan
     */
    public record Stretch(double low, double high, List<Integer> before, List<Integer> after) {
        public Stretch {
            before = List.copyOf(before);
            after = List.copyOf(after);
        }
    }

    public Presentation presentation() {
        return new Presentation(orientation.mirrored(), polarity);
    }
}
