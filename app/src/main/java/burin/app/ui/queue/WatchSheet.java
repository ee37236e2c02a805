package burin.app.ui.queue;

import burin.app.ui.Form;
import burin.app.ui.Parts;
import burin.app.ui.PathField;
import burin.app.ui.Station;
import burin.domain.Recipe;
import burin.inspection.WatchedFolder;
import java.nio.file.Path;
import java.util.Optional;
import javafx.scene.layout.VBox;

/** Chooses the folder in which the scanner leaves its jobs. */
public final class WatchSheet {
    private static final String SETTING = "watched folder";
    private static final String RECIPE = "watched recipe";

    private WatchSheet() {}

    /** Watches the folder that was chosen in an earlier run, if any. */
    public static void resume(Station station, Intake intake) {
        intake.watchWith(station.settings().get(RECIPE, Recipe.DEFAULT_NAME));
        var folder = station.settings().get(SETTING, "");
        intake.watch(folder.isEmpty() ? null : new WatchedFolder(Path.of(folder), station.settings()));
    }

    static void show(Station station, Intake intake, Runnable changed) {
        var words = station.words();
        var field = PathField.forFolder("watch-folder", words);
        Optional.ofNullable(intake.watchedFolder()).ifPresent(field::set);
        var recipe = new RecipeChoice(station, RECIPE);
        Runnable apply = () -> {
            recipe.remember();
            intake.watchWith(recipe.getValue());
            var folder = field.path()
                    .map(path -> path.toAbsolutePath().normalize().toString())
                    .orElse("");
            if (!folder.equals(station.settings().get(SETTING, ""))) {
                station.remember(SETTING, folder);
                resume(station, intake);
            }
            changed.run();
        };
        var stop = Parts.button(words.get("watch.stop"), () -> {
            field.field().clear();
            apply.run();
            station.sheets().close();
        });
        stop.setDisable(intake.watchedFolder() == null);
        var content = new VBox(
                12,
                Parts.paragraph(words.get("watch.text", WatchedFolder.QUIET.toSeconds())),
                new Form()
                        .add(words.get("watch.folder"), field.node())
                        .add(words.get("job.recipe"), recipe)
                        .node());
        station.sheets().fillIn(words, "watch.title", "watch.start", content, apply, stop);
    }
}
