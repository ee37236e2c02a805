/** Makes better models from a plant's own judgements: relabel, freeze, train, compare, promote and trust. */
@NullMarked
package burin.inspection.learning;

import org.jspecify.annotations.NullMarked;
