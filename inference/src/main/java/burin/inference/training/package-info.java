/** The one training loop, for any network, and its optimizers. */
@NullMarked
package burin.inference.training;

import org.jspecify.annotations.NullMarked;
