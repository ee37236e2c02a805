package burin.app.ui.recipes;

import burin.app.ui.Form;
import burin.app.ui.Jobs;
import burin.app.ui.Key;
import burin.app.ui.Parts;
import burin.app.ui.Screen;
import burin.app.ui.Station;
import burin.app.ui.Words;
import burin.domain.Polarity;
import burin.domain.Presentation;
import burin.domain.Recipe;
import burin.domain.RecipeVersion;
import burin.domain.Tolerances;
import burin.inspection.Recipes;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.Slider;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The recipes, the settings of one, and all its versions. */
public final class RecipesScreen implements Screen {
    private final Station station;
    private final Words words;
    private final Recipes recipes;
    private final ListView<String> names = Parts.styled(new ListView<>(), "edge-to-edge");
    private final TableView<RecipeVersion> versions = Parts.named("versions", Parts.styled(new TableView<>(), "dense"));
    private final TextField name = Parts.named("recipe-name", new TextField());
    private final Slider sensitivity = Parts.named("recipe-sensitivity", new Slider(0.5, 2, 1));
    private final TextField smallest = Parts.named("recipe-smallest", new TextField());
    private final ComboBox<Expected> expected = new ComboBox<>();
    private final Label problem = Parts.named("recipe-problem", Parts.paragraph("", "text-danger"));
    private final BorderPane root = new BorderPane();
    private final List<Key> keys;

    /** A line of the list of presentations. */
    private record Expected(@Nullable Presentation presentation, String text) {
        @Override
        public String toString() {
            return text;
        }
    }

    public RecipesScreen(Station station) {
        this.station = station;
        words = station.words();
        recipes = station.workspace().recipes();
        var save = Key.withControl("recipe.save", KeyCode.S, this::save);
        var create = Key.withControl("recipe.new", KeyCode.N, this::startNew);
        keys = List.of(save, create);
        names.getSelectionModel().selectedItemProperty().addListener((property, before, chosen) -> load(chosen));
        var add =
                Parts.styled(new VBox(Parts.button(words.get(create.help()), Feather.PLUS, create.action())), "padded");
        root.setLeft(Parts.styled(new VBox(add, Parts.growing(names)), "side-list"));
        var settings = Parts.card(
                words.get("recipe.settings"),
                form(),
                Parts.row(12, Parts.styled(Parts.button(words.get(save.help()), save), "accent"), problem));
        addColumns();
        var page = Parts.styled(
                new VBox(
                        12, settings, Parts.label(words.get("recipe.versions"), "card-title"), Parts.growing(versions)),
                "padded");
        page.setMaxWidth(1100);
        BorderPane.setAlignment(page, Pos.TOP_LEFT);
        root.setCenter(page);
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public List<Key> keys() {
        return keys;
    }

    @Override
    public void shown() {
        list(Optional.ofNullable(names.getSelectionModel().getSelectedItem()).orElse(Recipe.DEFAULT_NAME));
    }

    private Node form() {
        sensitivity.setBlockIncrement(0.05);
        var factor = Parts.label("");
        factor.textProperty().bind(sensitivity.valueProperty().map(value -> "× " + words.number(sensitivity(), 2)));
        factor.setMinWidth(50);
        expected.getItems().add(expected(null));
        for (boolean mirrored : new boolean[] {false, true}) {
            for (var polarity : Polarity.values()) {
                expected.getItems().add(expected(new Presentation(mirrored, polarity)));
            }
        }
        expected.setMaxWidth(Double.MAX_VALUE);
        return new Form()
                .add(words.get("recipe.name"), explained(name, "recipe.nameText"))
                .add(
                        words.get("recipe.sensitivity"),
                        explained(Parts.row(10, Parts.growing(sensitivity), factor), "recipe.sensitivityText"))
                .add(
                        words.get("recipe.smallest"),
                        explained(
                                Parts.row(10, Parts.growing(smallest), Parts.whole(Parts.label("µm"))),
                                "recipe.smallestText"))
                .add(words.get("recipe.orientation"), explained(expected, "recipe.orientationText"))
                .add(words.get("Page.zones"), Parts.paragraph(words.get("recipe.zonesText"), "text-muted"))
                .node();
    }

    private Node explained(Region field, String text) {
        field.setMinWidth(280);
        field.setPrefWidth(280);
        return Parts.row(16, field, Parts.paragraph(words.get(text), "text-muted"));
    }

    private Expected expected(@Nullable Presentation presentation) {
        return new Expected(presentation, words.presentation(presentation));
    }

    private double sensitivity() {
        return Math.round(100 * sensitivity.getValue()) / 100.0;
    }

    private void addColumns() {
        var columns = versions.getColumns();
        columns.add(Parts.column(
                words.get("recipe.versionColumn"), 80, row -> row.recipe().version()));
        columns.add(Parts.column(
                words.get("recipe.sensitivity"),
                130,
                row -> "× " + words.number(row.recipe().tolerances().sensitivity(), 2)));
        columns.add(Parts.column(
                words.get("recipe.smallest"), 150, row -> microns(row.recipe().tolerances()) + " µm"));
        columns.add(Parts.column(
                words.get("recipe.orientation"),
                240,
                row -> words.presentation(row.recipe().presentation())));
        columns.add(Parts.column(words.get("recipe.saved"), 260, row -> words.signature(row.signature())));
        versions.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        versions.setPlaceholder(Parts.label(""));
        versions.setPrefHeight(120);
    }

    private static String microns(Tolerances tolerances) {
        return Long.toString(Math.round(1000 * tolerances.smallestDefectMm()));
    }

    private void list(String chosen) {
        station.jobs().submit(Jobs.Lane.READ, recipes::names, all -> {
            names.getSelectionModel().clearSelection();
            names.getItems().setAll(all);
            names.getSelectionModel().select(chosen);
        });
    }

    private void load(@Nullable String chosen) {
        if (chosen != null) {
            station.jobs().submit(Jobs.Lane.READ, () -> recipes.history(chosen), history -> {
                var newest = history.get(0).recipe();
                versions.getItems().setAll(history);
                fill(chosen, newest.tolerances(), newest.presentation());
            });
        }
    }

    private void startNew() {
        names.getSelectionModel().clearSelection();
        versions.getItems().clear();
        fill("", Tolerances.DEFAULT, null);
        name.requestFocus();
    }

    private void fill(String recipe, Tolerances tolerances, @Nullable Presentation presentation) {
        name.setText(recipe);
        name.setDisable(!recipe.isEmpty());
        sensitivity.setValue(tolerances.sensitivity());
        smallest.setText(microns(tolerances));
        expected.setValue(expected(presentation));
        problem.setText("");
    }

    private void save() {
        var recipe = name.getText().strip();
        if (!name.isDisabled() && names.getItems().contains(recipe)) {
            problem.setText(words.get("recipe.exists"));
            return;
        }
        if (!smallest.getText().strip().matches("\\d{1,5}")) {
            problem.setText(words.get("recipe.wholeMicrons"));
            return;
        }
        double millimetres = Integer.parseInt(smallest.getText().strip()) / 1000.0;
        double factor = sensitivity();
        var presentation = expected.getValue().presentation();
        var by = station.operator();
        station.jobs()
                .submit(
                        Jobs.Lane.WRITE,
                        () -> recipes.save(recipe, factor, millimetres, presentation, by),
                        saved -> {
                            station.notices().tell(words.get("zones.saved", saved.name(), saved.version()));
                            list(saved.name());
                        },
                        problem::setText);
    }
}
