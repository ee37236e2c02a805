/** Puts the lab together for the window and the command line. */
@NullMarked
package burin.app.studies;

import org.jspecify.annotations.NullMarked;
