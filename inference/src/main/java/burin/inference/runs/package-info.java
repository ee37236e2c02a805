/** Long work that runs in a process of its own, and the folders through which others follow it. */
@NullMarked
package burin.inference.runs;

import org.jspecify.annotations.NullMarked;
