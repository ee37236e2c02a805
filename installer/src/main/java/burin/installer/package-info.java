/** Builds the self-contained application and its packages. None of it is shipped. */
@NullMarked
package burin.installer;

import org.jspecify.annotations.NullMarked;
