/** Reads labelled examples for the studies of optimizers: IDX, CIFAR, tables and the plant's crops. */
@NullMarked
package burin.lab.corpora;

import org.jspecify.annotations.NullMarked;
