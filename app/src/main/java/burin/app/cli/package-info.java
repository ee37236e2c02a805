/**
 * The command line. Results go to standard output; progress and problems go to standard error. Picocli fills a
 * command's required fields before it runs, which NullAway cannot see.
 */
@NullMarked
package burin.app.cli;

import org.jspecify.annotations.NullMarked;
