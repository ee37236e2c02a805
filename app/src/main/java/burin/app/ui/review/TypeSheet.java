package burin.app.ui.review;

import burin.app.ui.Key;
import burin.app.ui.Parts;
import burin.app.ui.Station;
import burin.inspection.ReopenedJob;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.Pos;
import javafx.scene.control.ContentDisplay;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.GridPane;

/** Offers the model's types of defect, each on a key. */
final class TypeSheet {
    private static final String CAPS = "1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    private static final int COLUMNS = 4;

    private TypeSheet() {}

    static void show(Station station, List<String> modelTypes, String current, Consumer<String> chosen) {
        var words = station.words();
        var types = new LinkedHashSet<>(modelTypes);
        types.add(ReopenedJob.UNNAMED_TYPE);
        var grid = Parts.styled(new GridPane(), "form");
        var keys = new ArrayList<Key>();
        int index = 0;
        for (var type : types) {
            Runnable choose = () -> {
                station.sheets().close();
                chosen.accept(type);
            };
            var button = Parts.button(words.type(type), choose);
            if (index < CAPS.length()) {
                var cap = CAPS.substring(index, index + 1);
                var code = KeyCode.getKeyCode(cap);
                keys.add(Key.once(
                        "key.type", cap, choose, code, code.isDigitKey() ? KeyCode.valueOf("NUMPAD" + cap) : code));
                Parts.withCap(button, cap).setContentDisplay(ContentDisplay.LEFT);
            }
            button.setAlignment(Pos.CENTER_LEFT);
            button.setPrefWidth(170);
            grid.add(type.equals(current) ? Parts.styled(button, "accent") : button, index % COLUMNS, index / COLUMNS);
            index++;
        }
        station.sheets()
                .show(words.get("types.title"), grid, keys, Parts.button(words.get("cancel"), station.sheets()::close));
        station.sheets().lower();
    }
}
