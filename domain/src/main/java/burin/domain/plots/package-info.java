/** Plots and tables as values, and the one layout that screens, files and reports all draw. */
@NullMarked
package burin.domain.plots;

import org.jspecify.annotations.NullMarked;
