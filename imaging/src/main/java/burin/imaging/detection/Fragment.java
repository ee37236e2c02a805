package burin.imaging.detection;

import burin.domain.Region;

/**
 * A small piece of a difference, in grid pixels. Long and large faults consist of many, so that their shape is known.
 *
 * @param strength the peak difference as a multiple of the tolerance
 * @param mass the summed difference in grey levels; negative where the scan is too dark
 */
record Fragment(int recording, int scale, Region box, double strength, double mass) {}
