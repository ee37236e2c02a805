/** Experiments, kept apart so that they cannot touch production verdicts. */
@NullMarked
package burin.lab;

import org.jspecify.annotations.NullMarked;
