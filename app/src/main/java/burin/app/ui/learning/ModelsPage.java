package burin.app.ui.learning;

import burin.app.ui.Choosers;
import burin.app.ui.Chores;
import burin.app.ui.Jobs;
import burin.app.ui.Parts;
import burin.app.ui.Screen;
import burin.app.ui.Station;
import burin.app.ui.Words;
import burin.domain.Codes;
import burin.domain.learning.Activation;
import burin.domain.learning.Duel;
import burin.domain.learning.KnownModel;
import burin.inspection.learning.Learning;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Compares a model with the active one, promotes it, and keeps the record of such steps in view. */
final class ModelsPage implements Screen {
    private final Station station;
    private final Words words;
    private final Chores chores;
    private final Tour tour;
    private final Learning learning;
    private final TableView<KnownModel> table = Parts.named("models", Parts.styled(new TableView<>(), "dense"));
    private final VBox history = Parts.named("activations", new VBox(10));
    private final VBox detail = Parts.named("model", Parts.styled(new VBox(12), "padded"));
    private final Button rollBack;
    private final BorderPane root = new BorderPane();
    private String active = "";
    private String wanted = "";
    private Runnable stopComparing = () -> {};

    private record Stock(
            List<KnownModel> models,
            List<String> problems,
            String active,
            Optional<String> previous,
            List<Activation> history) {}

    ModelsPage(Station station, Chores chores, Tour tour) {
        this.station = station;
        this.chores = chores;
        this.tour = tour;
        words = station.words();
        learning = station.workspace().learning();
        var columns = table.getColumns();
        columns.add(Parts.column(words.get("models.model"), 130, model -> Captions.model(words, model.name())));
        columns.add(Parts.column(
                words.get("models.added"),
                140,
                model -> Optional.ofNullable(model.added()).map(words::time).orElse("")));
        columns.add(Parts.column(
                "",
                70,
                model -> model.name().equals(active) ? Parts.label(words.get("models.active"), "text-accent") : ""));
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        table.setPrefHeight(220);
        table.setMinHeight(160);
        table.getSelectionModel().selectedItemProperty().addListener((property, before, model) -> describe(model));
        rollBack = Parts.named("roll-back", Parts.button("", Feather.ROTATE_CCW, () -> {
            var by = station.operator();
            change(() -> learning.models().rollBack(by));
        }));
        var left = Parts.styled(
                new VBox(
                        12,
                        table,
                        Parts.button(words.get("models.add"), Feather.FILE_PLUS, this::add),
                        rollBack,
                        Parts.label(words.get("models.history"), "card-title"),
                        Parts.growing(Parts.scrolling(history))),
                "padded");
        left.setPrefWidth(380);
        root.setLeft(left);
        root.setCenter(Parts.scrolling(detail));
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public void shown() {
        var models = learning.models();
        station.jobs()
                .submit(
                        Jobs.Lane.SEARCH,
                        () -> {
                            var problems = new ArrayList<String>();
                            return new Stock(
                                    models.all(problems::add),
                                    problems,
                                    models.active().model(),
                                    models.previous(),
                                    models.history());
                        },
                        this::show);
    }

    void select(String name) {
        wanted = name;
    }

    private void show(Stock stock) {
        stock.problems().stream().map(words::translate).forEach(station.notices()::problem);
        active = stock.active();
        var names = stock.models().stream().map(KnownModel::name).toList();
        int row = Math.max(0, names.indexOf(wanted));
        table.getSelectionModel().clearSelection();
        table.getItems().setAll(stock.models());
        table.refresh();
        table.getSelectionModel().select(row);
        Parts.show(rollBack, stock.previous().isPresent());
        stock.previous().ifPresent(name -> rollBack.setText(words.get("models.rollBack", Captions.model(words, name))));
        history.getChildren().clear();
        for (var step : stock.history()) {
            var lines = new VBox(Parts.paragraph(
                    words.get("models.step." + Codes.of(step.step()), Captions.model(words, step.model()))));
            var note = ((step.thresholds() == null ? "" : words.thresholds(step.thresholds()) + ". ") + step.note())
                    .strip();
            if (!note.isEmpty()) {
                lines.getChildren().add(Parts.paragraph(note, "caption"));
            }
            lines.getChildren().add(Parts.label(words.signature(step.signature()), "caption"));
            history.getChildren().add(0, lines);
        }
        if (stock.history().isEmpty()) {
            history.getChildren().add(Parts.paragraph(words.get("models.noHistory"), "text-muted"));
        }
    }

    private void describe(@Nullable KnownModel model) {
        stopComparing.run();
        if (model == null) {
            return;
        }
        wanted = model.name();
        var training = model.card().training();
        var head = Parts.row(
                12,
                Parts.label(Captions.model(words, model.name()), "cylinder-title"),
                Parts.spacer(),
                Parts.button(words.get("models.export"), Feather.DOWNLOAD, () -> export(model)));
        var about = words.get(
                training.simulated() ? "models.aboutSimulated" : "models.about",
                Captions.network(words, model.card().network()),
                training.examples(),
                training.epochs(),
                training.optimizer());
        detail.getChildren().setAll(head, Parts.paragraph(about, "text-muted"));
        stopComparing = chores.start(
                words.get("Stage.comparing"),
                progress -> learning.trials().compare(model, progress),
                duel -> {
                    detail.getChildren().add(new DuelView(station, tour, duel).node());
                    head.getChildren().addAll(promotion(model, summary(duel)));
                },
                problem -> {
                    detail.getChildren().add(Parts.styled(new VBox(Parts.paragraph(problem)), "callout"));
                    head.getChildren().addAll(promotion(model, words.get("models.uncompared")));
                });
    }

    private String summary(Duel duel) {
        return words.get(
                "models.summary",
                duel.active().missedDefects().cases(),
                duel.challenger().missedDefects().count(),
                duel.active().missedDefects().count(),
                duel.newlyMissed().size());
    }

    /** The button appears only once the comparison has been tried, and what that showed goes on record. */
    private List<Node> promotion(KnownModel model, String evidence) {
        Runnable ask = () -> {
            var note = Parts.named("promotion-note", new TextField());
            note.setPromptText(words.get("signOff.note"));
            var content = new VBox(
                    12, Parts.paragraph(evidence, "text-bold"), Parts.paragraph(words.get("models.promoteText")), note);
            content.setPrefWidth(520);
            var by = station.operator();
            var yes = Parts.button(words.get("models.promoteYes"), () -> {
                var text = evidence + " " + note.getText();
                station.sheets().close();
                change(() -> learning.models().promote(model, text, by));
            });
            station.sheets()
                    .show(
                            words.get("models.promoteTitle", Captions.model(words, model.name())),
                            content,
                            List.of(),
                            Parts.button(words.get("cancel"), station.sheets()::close),
                            Parts.named("promote-yes", Parts.styled(yes, "accent")));
            note.requestFocus();
        };
        return model.name().equals(active)
                ? List.of()
                : List.of(
                        Parts.named("promote", Parts.styled(Parts.button(words.get("models.promote"), ask), "accent")));
    }

    private void change(Supplier<Activation> step) {
        station.jobs().submit(Jobs.Lane.WRITE, step, done -> {
            station.notices().tell(words.get("models.changed", Captions.model(words, done.model())));
            tour.activeChanged();
            shown();
        });
    }

    private void add() {
        Choosers.file(root)
                .ifPresent(file -> station.jobs()
                        .submit(
                                Jobs.Lane.SEARCH,
                                () -> learning.models().add(file),
                                model -> tour.showModel(model.name())));
    }

    private void export(KnownModel model) {
        Choosers.target(station, model.card().id(), "onnx", "model")
                .ifPresent(file -> station.jobs()
                        .submit(
                                Jobs.Lane.SEARCH,
                                () -> learning.models().export(model, file).get(0),
                                station::tellSaved));
    }
}
