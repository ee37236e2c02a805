/** Reads recordings of sound and vibration, and the lists that label them. */
@NullMarked
package burin.lab.recordings;

import org.jspecify.annotations.NullMarked;
