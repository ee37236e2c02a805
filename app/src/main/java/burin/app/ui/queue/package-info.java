/** How jobs arrive, and the list of cylinders that a shift works through. */
@NullMarked
package burin.app.ui.queue;

import org.jspecify.annotations.NullMarked;
