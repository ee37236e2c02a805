package burin.app.ui.shell;

import burin.app.ui.Key;
import burin.app.ui.Parts;
import burin.app.ui.Station;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import javafx.geometry.HPos;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.GridPane;

/** Lists the keys that work on the page behind it. */
final class HelpSheet {
    private static final int MOST_ROWS = 16;

    private HelpSheet() {}

    static void show(Station station, List<Key> keys) {
        var words = station.words();
        var caps = keys.stream()
                .collect(Collectors.groupingBy(
                        Key::help, LinkedHashMap::new, Collectors.mapping(Key::cap, Collectors.joining(" "))));
        int rows = caps.size() > MOST_ROWS ? (caps.size() + 1) / 2 : caps.size();
        var grid = Parts.named("help", Parts.styled(new GridPane(), "help"));
        int index = 0;
        for (var entry : caps.entrySet()) {
            var cap = Parts.cap(entry.getValue());
            GridPane.setHalignment(cap, HPos.RIGHT);
            grid.add(cap, 2 * (index / rows), index % rows);
            grid.add(Parts.label(words.get(entry.getKey()), "help-text"), 2 * (index / rows) + 1, index % rows);
            index++;
        }
        station.sheets()
                .show(
                        words.get("help.title"),
                        grid,
                        List.of(Key.once("close", KeyCode.F1, station.sheets()::close)),
                        Parts.label(words.get("help.mouse"), "text-muted"),
                        Parts.spacer(),
                        Parts.withCap(Parts.button(words.get("close"), station.sheets()::close), "Esc"));
    }
}
