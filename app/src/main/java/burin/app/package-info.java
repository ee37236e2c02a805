/** Where the program starts. It joins the command line and the window, which know nothing of each other. */
@NullMarked
package burin.app;

import org.jspecify.annotations.NullMarked;
