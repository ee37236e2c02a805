/** The lock, backups, bundles and caches. */
@NullMarked
package burin.inspection.records;

import org.jspecify.annotations.NullMarked;
