/** Scores candidates with a network, and trains such networks. */
@NullMarked
package burin.inference;

import org.jspecify.annotations.NullMarked;
