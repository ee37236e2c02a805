/** The networks that classify pictures and statistics of signals. */
@NullMarked
package burin.inference.signals;

import org.jspecify.annotations.NullMarked;
