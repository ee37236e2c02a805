/** The quality lead's pages: figures, the log of changes, and the keeping of the records. */
@NullMarked
package burin.app.ui.quality;

import org.jspecify.annotations.NullMarked;
