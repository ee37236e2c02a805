/** Simulators of the lab's recordings. */
@NullMarked
package burin.sample.signals;

import org.jspecify.annotations.NullMarked;
