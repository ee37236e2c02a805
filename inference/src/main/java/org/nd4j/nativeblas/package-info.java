/** Holds the one class that Deeplearning4j looks up under an obsolete name. */
@NullMarked
package org.nd4j.nativeblas;

import org.jspecify.annotations.NullMarked;
