/** Spectra, envelopes and resampling. */
@NullMarked
package burin.lab.signals;

import org.jspecify.annotations.NullMarked;
