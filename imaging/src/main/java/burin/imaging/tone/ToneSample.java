package burin.imaging.tone;

/**
 * The mean scan grey of all pixels of about one engraving tone within one block of the surface.
 *
 * @param u with v, one of those pixels
 * @param meanU with meanV, their centre
 * @param flat whether they lie away from edges, where tones mix
 */
public record ToneSample(
        double u, double v, double meanU, double meanV, double tone, double grey, int pixels, boolean flat) {}
