package burin.app.ui.lab;

import burin.app.ui.Fields;
import burin.app.ui.Form;
import burin.app.ui.Jobs;
import burin.app.ui.Key;
import burin.app.ui.Parts;
import burin.app.ui.PathField;
import burin.app.ui.Screen;
import burin.app.ui.Station;
import burin.app.ui.TaskBar;
import burin.app.ui.Words;
import burin.app.ui.charts.PlotGrid;
import burin.app.ui.charts.TablePanel;
import burin.domain.InputException;
import burin.inference.runs.Run;
import burin.lab.Lab;
import burin.lab.Sweep;
import burin.lab.diagnosis.BearingStudy;
import burin.lab.diagnosis.Diagnosis;
import burin.lab.diagnosis.EndOfLineStudy;
import burin.lab.recordings.RecordingList;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Applies a saved model to a recording. */
final class DiagnosePage implements Screen {
    private final Station station;
    private final Words words;
    private final Lab lab;
    private final MenuButton saved;
    private final PathField model;
    private final PathField recording;
    private final TextField rate;
    private final TextField variable;
    private final TextField channels;
    private final VBox answer = Parts.named("diagnosis", new VBox(12));
    private final Key diagnose = Key.withControl("diagnose.start", KeyCode.ENTER, this::diagnose);
    private final Node root;

    private record SavedModel(String name, Path file) {}

    DiagnosePage(Station station, Lab lab) {
        this.station = station;
        this.lab = lab;
        words = station.words();
        saved = Parts.whole(new MenuButton(words.get("diagnose.fromRuns")));
        model = PathField.forFile("diagnose-model", words);
        recording = PathField.forFile("diagnose-recording", words).onChoice(chosen -> diagnose());
        rate = Fields.text("diagnose-rate", "", words.get("lab.automatic"), 120);
        variable = Fields.text("diagnose-variable", "", words.get("lab.automatic"), 140);
        channels = Fields.text("diagnose-channels", "", words.get("lab.automatic"), 120);
        var start = Parts.named(
                "diagnose-start",
                Parts.styled(Parts.button(words.get(diagnose.help()), Feather.PLAY, diagnose.action()), "accent"));
        var form = new Form()
                .add(words.get("diagnose.model"), Parts.row(6, Parts.growing(model.node()), saved))
                .add(words.get("diagnose.recording"), recording.node())
                .add(
                        words.get("recordings.rate"),
                        Parts.row(
                                12,
                                rate,
                                Parts.label(words.get("recordings.variable"), "text-muted"),
                                variable,
                                Parts.label(words.get("recordings.channels"), "text-muted"),
                                channels,
                                Parts.spacer(),
                                start));
        answer.getChildren().add(Parts.paragraph(words.get("diagnose.text"), "text-muted"));
        root = Parts.scrolling(Parts.styled(new VBox(16, form.node(), answer), "padded"));
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public List<Key> keys() {
        return List.of(diagnose);
    }

    @Override
    public void shown() {
        station.jobs().submit(Jobs.Lane.RUNS, this::models, models -> {
            saved.getItems().setAll(models.stream().map(this::item).toList());
            saved.setDisable(models.isEmpty());
            if (model.field().getText().isEmpty() && !models.isEmpty()) {
                model.set(models.get(0).file());
            }
        });
    }

    /** The newest run's first. */
    private List<SavedModel> models() {
        return station.workspace().runs().ofKind(Lab.KIND).stream()
                .filter(run -> lab.studyOf(run) instanceof BearingStudy || lab.studyOf(run) instanceof EndOfLineStudy)
                .sorted(Comparator.comparingInt(Run::id).reversed())
                .flatMap(run -> new Sweep(run.folder())
                        .models().stream()
                                .map(file -> new SavedModel(
                                        run.id() + "  " + run.record().title() + ": " + file.getFileName(), file)))
                .toList();
    }

    private MenuItem item(SavedModel one) {
        var item = new MenuItem(one.name());
        item.setMnemonicParsing(false);
        item.setOnAction(event -> model.set(one.file()));
        return item;
    }

    private void diagnose() {
        try {
            var modelFile = model.path().orElseThrow(() -> new InputException(words.get("diagnose.missing")));
            var file = recording.path().orElseThrow(() -> new InputException(words.get("diagnose.missing")));
            double rateHz = Typed.number(rate, words);
            var name = variable.getText().strip();
            var wanted = Pattern.compile(",")
                    .splitAsStream(channels.getText())
                    .map(String::strip)
                    .filter(part -> !part.isEmpty())
                    .toList();
            var task = station.jobs()
                    .start(
                            Jobs.Lane.LAB,
                            progress -> Diagnosis.of(
                                    modelFile, RecordingList.readAlone(file, rateHz, name), file, wanted, progress),
                            diagnosis -> show(file, diagnosis),
                            this::refuse);
            answer.getChildren().setAll(TaskBar.of(task, words, 240));
        } catch (InputException e) {
            refuse(station.explain(e));
        }
    }

    private void refuse(String problem) {
        answer.getChildren().setAll(Parts.paragraph(problem, "text-danger"));
    }

    private void show(Path file, Diagnosis diagnosis) {
        var wording = new Wording(words);
        var verdict = Parts.label(diagnosis.label() + " · " + words.percent(diagnosis.probability()), "message-title");
        answer.getChildren()
                .setAll(
                        Parts.captioned(String.valueOf(file.getFileName()), verdict),
                        new PlotGrid(station).show(wording.of(diagnosis.report().plots())),
                        TablePanel.of(
                                station, wording.of(diagnosis.report().tables().get(0))));
    }
}
