/** Chooses between the CPU and a graphics card, without loading ND4J. */
@NullMarked
package burin.inference.device;

import org.jspecify.annotations.NullMarked;
