/** Editing recipes. Zones are drawn on a cylinder's own pages, where its engraving is at hand. */
@NullMarked
package burin.app.ui.recipes;

import org.jspecify.annotations.NullMarked;
