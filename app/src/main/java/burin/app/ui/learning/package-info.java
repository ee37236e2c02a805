/** The engineer's screens: relabel, freeze, train, compare, promote and trust. */
@NullMarked
package burin.app.ui.learning;

import org.jspecify.annotations.NullMarked;
