/** Shows plots and tables in the window. */
@NullMarked
package burin.app.ui.charts;

import org.jspecify.annotations.NullMarked;
