/** The figures of the quality view. */
@NullMarked
package burin.domain.quality;

import org.jspecify.annotations.NullMarked;
