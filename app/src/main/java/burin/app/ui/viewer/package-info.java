/** Pan and zoom over images of any size. The viewer never waits for pixels: it draws what it has and asks for the rest. */
@NullMarked
package burin.app.ui.viewer;

import org.jspecify.annotations.NullMarked;
