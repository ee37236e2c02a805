/** The window around the screens: navigation, the keyboard, theme and language. */
@NullMarked
package burin.app.ui.shell;

import org.jspecify.annotations.NullMarked;
