package burin.app.ui.lab;

import burin.app.ui.Fields;
import burin.app.ui.Jobs;
import burin.app.ui.Latest;
import burin.app.ui.Parts;
import burin.app.ui.Station;
import burin.app.ui.Words;
import burin.app.ui.charts.PlotView;
import burin.domain.InputException;
import burin.lab.recordings.Signal;
import burin.lab.recordings.Survey;
import burin.lab.signals.BearingGeometry;
import burin.lab.signals.Preview;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.Separator;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Waveform, spectrogram and envelope spectrum of one recording, with a bearing's fault frequencies. */
final class PreviewPane {
    private static final String BEARING = "bearing type";
    private static final double USUAL_SECONDS = 0.25;

    private final Station station;
    private final Words words;
    private final TextField channel = Fields.text("preview-channel", "", "1", 70);
    private final TextField from = Fields.text("preview-from", "", "0", 70);
    private final TextField seconds;
    private final TextField rpm = Fields.text("preview-rpm", "", "", 80);
    private final ComboBox<String> bearing =
            Parts.named("preview-bearing", new ComboBox<>(FXCollections.observableArrayList("6205", "6203")));
    private final Label problem = Parts.label("", "text-danger");
    private final HBox plots = Parts.named("preview", new HBox(10));
    private final VBox root;
    private @Nullable Signal signal;
    private Path file = Path.of("");
    private final Latest reading;

    PreviewPane(Station station) {
        this.station = station;
        words = station.words();
        reading = new Latest(station, Jobs.Lane.LAB);
        seconds = Fields.text("preview-seconds", "", words.number(USUAL_SECONDS, 2), 70);
        bearing.setEditable(true);
        bearing.setPrefWidth(170);
        bearing.setValue(station.settings().get(BEARING, "6205"));
        bearing.setTooltip(new Tooltip(words.get("preview.bearingText")));
        bearing.setOnAction(event -> draw());
        Stream.of(channel, from, seconds, rpm).forEach(field -> {
            field.setOnAction(event -> draw());
            field.focusedProperty().addListener((property, before, focused) -> {
                if (!focused) {
                    draw();
                }
            });
        });
        var settings = Parts.row(
                8,
                caption("preview.channel"),
                channel,
                caption("preview.from"),
                from,
                caption("preview.seconds"),
                seconds,
                caption("preview.bearing"),
                bearing,
                caption("preview.rpm"),
                rpm,
                problem);
        plots.setPrefHeight(260);
        root = new VBox(10, new Separator(), settings, Parts.growing(plots));
        Parts.show(root, false);
    }

    private Label caption(String key) {
        return Parts.whole(Parts.label(words.get(key), "text-muted"));
    }

    Node node() {
        return root;
    }

    void show(Path folder, @Nullable Survey survey) {
        reading.forget();
        signal = null;
        if (survey == null || !survey.problem().isEmpty()) {
            plots.getChildren().clear();
            problem.setText(survey == null ? "" : words.translate(survey.problem()));
            return;
        }
        Parts.show(root, true);
        reading.submit(() -> survey.listing().read(folder), read -> {
            signal = read;
            file = survey.listing().path(folder);
            rpm.setPromptText(read.rpm() > 0 ? Long.toString(Math.round(read.rpm())) : "");
            draw();
        });
    }

    private void draw() {
        var whole = signal;
        if (whole == null) {
            return;
        }
        try {
            var type = Objects.toString(bearing.getValue(), "").strip();
            double speed = rpm.getText().isBlank() ? whole.rpm() : Typed.number(rpm, words);
            var faults = type.isEmpty() || speed == 0
                    ? Map.<String, Double>of()
                    : BearingGeometry.parse(type).faultFrequencies(speed);
            double start = Typed.number(from, words);
            double length = seconds.getText().isBlank() ? USUAL_SECONDS : Typed.number(seconds, words);
            var wanted = List.of(
                    channel.getText().isBlank() ? "1" : channel.getText().strip());
            var source = file;
            station.remember(BEARING, type);
            problem.setText("");
            station.jobs()
                    .submit(
                            Jobs.Lane.LAB,
                            () -> Preview.of(
                                    whole.usable(wanted, source).samples(0), whole.rateHz(), start, length, faults),
                            preview -> plots.getChildren()
                                    .setAll(new Wording(words)
                                            .of(preview.plots()).stream()
                                                    .map(plot -> Parts.growing(new PlotView(station, plot)))
                                                    .toList()),
                            problem::setText);
        } catch (InputException e) {
            problem.setText(station.explain(e));
        }
    }
}
