/** The pages of one cylinder, from its first finding to its sign-off. */
@NullMarked
package burin.app.ui.review;

import org.jspecify.annotations.NullMarked;
