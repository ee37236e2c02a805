package burin.app.ui.queue;

import burin.app.ui.Jobs;
import burin.app.ui.Station;
import burin.domain.Recipe;
import javafx.scene.control.ComboBox;

/** The workspace's recipes, starting at the one that was last remembered under a setting. */
final class RecipeChoice extends ComboBox<String> {
    private final Station station;
    private final String setting;

    RecipeChoice(Station station, String setting) {
        this.station = station;
        this.setting = setting;
        setValue(station.settings().get(setting, Recipe.DEFAULT_NAME));
        setMaxWidth(Double.MAX_VALUE);
        station.jobs().submit(Jobs.Lane.READ, station.workspace().recipes()::names, getItems()::setAll);
    }

    void remember() {
        station.remember(setting, getValue());
    }
}
