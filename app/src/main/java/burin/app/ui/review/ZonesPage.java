package burin.app.ui.review;

import burin.app.ui.Jobs;
import burin.app.ui.Key;
import burin.app.ui.Parts;
import burin.app.ui.Screen;
import burin.app.ui.Station;
import burin.app.ui.Words;
import burin.app.ui.viewer.Gestures;
import burin.app.ui.viewer.ImagePane;
import burin.app.ui.viewer.Layer;
import burin.app.ui.viewer.Marks;
import burin.app.ui.viewer.RuledPane;
import burin.app.ui.viewer.Viewport;
import burin.domain.Inspection;
import burin.domain.Recipe;
import burin.domain.Zone;
import java.util.List;
import javafx.beans.InvalidationListener;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** Draws ignore and strict zones on the engraving. They are kept in the recipe, for every cylinder of this design. */
final class ZonesPage implements Screen {
    private final Station station;
    private final Words words;
    private final Inspection inspection;
    private final TableView<Zone> table = Parts.named("zones", Parts.styled(new TableView<>(), "dense"));
    private final ObservableList<Zone> zones = table.getItems();
    private final Label state = Parts.named("zones-state", Parts.label("", "text-muted"));
    private final BorderPane root = new BorderPane();
    private final List<Key> keys;
    private final Button save;
    private Recipe saved;
    private Zone.Kind kind = Zone.Kind.IGNORE;

    ZonesPage(Station station, Inspection inspection, LiveImages images, Navigation navigation) {
        this.station = station;
        this.inspection = inspection;
        words = station.words();
        saved = inspection.recipe();
        var saveKey = Key.withControl("zones.save", KeyCode.S, () -> save(() -> {}));
        var removeKey =
                Key.once("zones.remove", words.get("cap.delete"), this::remove, KeyCode.DELETE, KeyCode.BACK_SPACE);
        var againKey = Key.once(
                "zones.saveAndInspect",
                KeyCode.I,
                () -> save(() -> navigation.inspect().accept(inspection.job())));
        keys = List.of(saveKey, removeKey, againKey);
        save = Parts.styled(Parts.button(words.get(saveKey.help()), saveKey), "accent");
        root.setCenter(new StackPane(new RuledPane(engraving(images), words), images.status()));
        root.setLeft(side());
        root.setBottom(Parts.styled(
                Parts.row(
                        8,
                        save,
                        Parts.button(words.get(againKey.help()), againKey),
                        Parts.quietButton(words.get(removeKey.help()), removeKey),
                        Parts.spacer(),
                        state),
                "action-bar"));
        zones.addListener((InvalidationListener) changed -> showState());
        root.setDisable(true);
        station.jobs()
                .submit(
                        Jobs.Lane.READ,
                        () -> station.workspace()
                                .recipes()
                                .newest(inspection.recipe().name(), inspection.design()),
                        recipe -> {
                            saved = recipe;
                            zones.setAll(recipe.tolerances().zones());
                            root.setDisable(false);
                            showState();
                        });
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public List<Key> keys() {
        return root.isDisabled() ? List.of() : keys;
    }

    private ImagePane engraving(LiveImages images) {
        var pane = Parts.named(
                "zone-map", new ImagePane(new Viewport(inspection.compared().surface())));
        pane.setLayer(Layer.ENGRAVING, 0);
        images.feed(pane);
        pane.addOverlay((graphics, projection) -> {
            for (int i = 0; i < zones.size(); i++) {
                Marks.zone(
                        graphics,
                        projection,
                        zones.get(i),
                        words.of(zones.get(i).kind()));
                if (table.getSelectionModel().isSelected(i)) {
                    Marks.frame(graphics, projection, zones.get(i).region(), Marks.HIGHLIGHT, 3);
                }
            }
        });
        new Gestures(pane).onBox(images::ready, region -> {
            zones.add(new Zone(region, kind));
            table.getSelectionModel().selectLast();
        });
        zones.addListener((InvalidationListener) changed -> pane.repaint());
        table.getSelectionModel().selectedIndexProperty().addListener(changed -> pane.repaint());
        return pane;
    }

    private Node side() {
        var kinds = new ToggleGroup();
        var choices = Parts.styled(new HBox(), "choices");
        var meaning = Parts.paragraph(words.of(kind, "text"));
        for (var each : Zone.Kind.values()) {
            choices.getChildren().add(Parts.choice(words.of(each), kinds, () -> {
                kind = each;
                meaning.setText(words.of(each, "text"));
            }));
        }
        kinds.selectToggle(kinds.getToggles().get(0));
        table.getColumns().add(Parts.column(words.get("zones.zone"), 92, zone -> words.of(zone.kind())));
        table.getColumns()
                .add(Parts.column(
                        words.get("facts.size"),
                        150,
                        zone -> words.size(zone.region(), inspection.compared().surface())));
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        table.setPlaceholder(Parts.label(words.get("zones.none"), "text-muted"));
        var tools = Parts.styled(
                new VBox(10, choices, meaning, Parts.paragraph(words.get("zones.hint"), "text-muted")), "padded");
        return Parts.styled(new VBox(tools, Parts.growing(Parts.styled(table, "edge-to-edge"))), "side-list");
    }

    private boolean changed() {
        return !zones.equals(saved.tolerances().zones());
    }

    private void showState() {
        save.setDisable(!changed());
        state.setText(changed() ? words.get("zones.unsaved") : words.get("zones.saved", saved.name(), saved.version()));
    }

    private void remove() {
        int index = table.getSelectionModel().getSelectedIndex();
        if (index >= 0) {
            zones.remove(index);
        }
    }

    private void save(Runnable then) {
        if (!changed()) {
            then.run();
            return;
        }
        var drawn = List.copyOf(zones);
        var by = station.operator();
        station.jobs()
                .submit(
                        Jobs.Lane.WRITE,
                        () -> station.workspace()
                                .recipes()
                                .saveZones(inspection.recipe().name(), inspection.design(), drawn, by),
                        recipe -> {
                            saved = recipe;
                            showState();
                            then.run();
                        });
    }
}
