/** Cylinder reports, the quality view and the trace, in either language. */
@NullMarked
package burin.inspection.reports;

import org.jspecify.annotations.NullMarked;
