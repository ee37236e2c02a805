/** Names a machine's fault from its sound or vibration: the bearing study and the end-of-line study. */
@NullMarked
package burin.lab.diagnosis;

import org.jspecify.annotations.NullMarked;
