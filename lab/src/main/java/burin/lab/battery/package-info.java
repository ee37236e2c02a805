/** Estimates a battery's state of charge from its voltage, current and temperature. */
@NullMarked
package burin.lab.battery;

import org.jspecify.annotations.NullMarked;
