/** The workspace's SQLite database: its schema, and one store for each kind of record. */
@NullMarked
package burin.storage;

import org.jspecify.annotations.NullMarked;
