package burin.imaging.cells;

import org.bytedeco.opencv.opencv_core.Mat;

/**
 * One window at full resolution, ready to subtract. It lives inside the scope that made it.
 *
 * @param smooth the expectation without cells
 * @param scan equal to the expectation wherever it is unseen
 * @param unseen a mask of what lies outside the scan or the engraving file; empty if nothing does
 */
public record Pictures(Mat smooth, Mat expected, Mat scan, Mat unseen) {}
