/** Compares optimizers, and maps how much their settings matter. */
@NullMarked
package burin.lab.optimizers;

import org.jspecify.annotations.NullMarked;
