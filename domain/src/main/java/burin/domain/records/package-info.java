/** What is kept about reports and about the workspace itself. */
@NullMarked
package burin.domain.records;

import org.jspecify.annotations.NullMarked;
