/** What every screen of the workstation builds on. Unless a class says otherwise, it belongs to the JavaFX thread. */
@NullMarked
package burin.app.ui;

import org.jspecify.annotations.NullMarked;
