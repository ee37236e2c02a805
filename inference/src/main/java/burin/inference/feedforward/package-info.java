/** Plain dense and convolutional networks of any size, for the lab's studies of optimizers. */
@NullMarked
package burin.inference.feedforward;

import org.jspecify.annotations.NullMarked;
