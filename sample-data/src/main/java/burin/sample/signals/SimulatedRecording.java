package burin.sample.signals;

import java.util.List;

/** The channels of a simulated machine, within ±1, and what is wrong with it. */
public record SimulatedRecording(String label, String specimen, int rpm, int rateHz, List<float[]> channels) {}
