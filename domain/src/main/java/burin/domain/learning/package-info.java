/** Labels, data sets and what is known about models. */
@NullMarked
package burin.domain.learning;

import org.jspecify.annotations.NullMarked;
