/** The one place that reads and writes tables for spreadsheets. */
@NullMarked
package burin.storage.tables;

import org.jspecify.annotations.NullMarked;
