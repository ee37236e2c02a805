/** The use cases that the window and the command line share. They block, and may be called from any thread. */
@NullMarked
package burin.inspection;

import org.jspecify.annotations.NullMarked;
