package burin.app.ui.learning;

import burin.app.ui.Chores;
import burin.app.ui.Fields;
import burin.app.ui.Form;
import burin.app.ui.Jobs;
import burin.app.ui.Parts;
import burin.app.ui.Station;
import burin.app.ui.Words;
import burin.domain.learning.DataSet;
import burin.inference.runs.Run;
import burin.inspection.learning.Learning;
import burin.inspection.learning.TrainingRequest;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;

/** Asks how to train, and queues the run. */
final class TrainingForm {
    private final Station station;
    private final Words words;
    private final Learning learning;
    private final ComboBox<String> data;
    private final ComboBox<Boolean> fromActive;
    private final ComboBox<String> network;
    private final ComboBox<String> optimizer;
    private final TextField settings;
    private final TextField epochs;
    private final TextField seed = Fields.text("train-seed", "1", "", 110);
    private final Label problem = Parts.named("train-problem", Parts.paragraph("", "text-danger"));
    private final Node card;

    TrainingForm(Station station, Chores chores, Consumer<Run> queued) {
        this.station = station;
        words = station.words();
        learning = station.workspace().learning();
        data = Fields.names("train-data", words.get("train.current"), id -> words.get("sets.title", id));
        fromActive = Fields.choice(
                "train-start",
                List.of(false, true),
                active -> words.get(active ? "train.fromActive" : "train.fromScratch"));
        network = Fields.choice("train-network", TrainingRequest.NETWORKS, id -> Captions.network(words, id));
        network.disableProperty().bind(fromActive.valueProperty());
        optimizer = Fields.choice("train-optimizer", TrainingRequest.OPTIMIZERS, name -> name);
        optimizer.setValue(TrainingRequest.USUAL.optimizer());
        settings = Fields.text("train-settings", "", "rate=0.001", 130);
        epochs = Fields.text("train-epochs", "", words.get("train.automatic"), 110);
        Stream.of(data, fromActive, network, optimizer).forEach(box -> box.setMaxWidth(Double.MAX_VALUE));
        var form = new Form()
                .add(words.get("train.data"), data)
                .add(words.get("train.start"), fromActive)
                .add(words.get("train.network"), network)
                .add(words.get("train.optimizer"), Parts.row(8, Parts.growing(optimizer), settings))
                .add(words.get("train.epochs"), epochs)
                .add(words.get("train.seed"), seed);
        Button start = Parts.named(
                "train", Parts.styled(Parts.button(words.get("train.begin"), () -> start(chores, queued)), "accent"));
        card = Parts.styled(Parts.card(words.get("train.new"), form.node(), start, problem), "learning-form");
        complain("");
    }

    Node node() {
        return card;
    }

    void listDataSets() {
        station.jobs()
                .submit(
                        Jobs.Lane.SEARCH,
                        learning.dataSets()::all,
                        all -> Fields.offerNames(
                                data, all.stream().map(DataSet::id).toList()));
    }

    void select(DataSet set) {
        data.setValue(set.id());
    }

    private void start(Chores chores, Consumer<Run> queued) {
        var epochText = epochs.getText().strip();
        var seedText = seed.getText().strip();
        if (!epochText.matches("([1-9]\\d{0,5})?") || !seedText.matches("\\d{1,18}")) {
            complain(words.get("train.wholeNumbers"));
            return;
        }
        complain("");
        var id = data.getValue();
        boolean goesOn = fromActive.getValue();
        var chosenNetwork = network.getValue();
        var chosenOptimizer =
                (optimizer.getValue() + " " + settings.getText()).strip().replaceAll("\\s+", ":");
        var by = station.operator();
        chores.start(
                words.get("sets.freezing"),
                progress -> {
                    var from = goesOn ? learning.models().get("active") : null;
                    var request = new TrainingRequest(
                            from == null ? chosenNetwork : from.card().network(),
                            chosenOptimizer,
                            epochText.isEmpty() ? 0 : Integer.parseInt(epochText),
                            Long.parseLong(seedText),
                            from == null ? "" : from.name());
                    var set = id.isEmpty()
                            ? learning.dataSets().freeze(by, progress)
                            : learning.dataSets().get(id);
                    return station.workspace()
                            .runQueue()
                            .submit(learning.training().plan(set, request, null));
                },
                queued,
                this::complain);
    }

    private void complain(String text) {
        problem.setText(text);
        Parts.show(problem, !text.isEmpty());
    }
}
