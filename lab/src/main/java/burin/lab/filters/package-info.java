/** State filters on a simulated electro-hydraulic actuator. */
@NullMarked
package burin.lab.filters;

import org.jspecify.annotations.NullMarked;
