/** The researcher's tab: runs of every study, recordings, and diagnosis. */
@NullMarked
package burin.app.ui.lab;

import org.jspecify.annotations.NullMarked;
