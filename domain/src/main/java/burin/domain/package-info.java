/** Immutable values that every module shares. */
@NullMarked
package burin.domain;

import org.jspecify.annotations.NullMarked;
