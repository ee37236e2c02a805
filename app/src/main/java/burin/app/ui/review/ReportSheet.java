package burin.app.ui.review;

import burin.app.ui.Form;
import burin.app.ui.Jobs;
import burin.app.ui.Key;
import burin.app.ui.Parts;
import burin.app.ui.Station;
import burin.app.ui.Words;
import burin.app.ui.charts.ExportButton;
import burin.domain.Codes;
import burin.domain.Review;
import burin.domain.records.Edition;
import burin.domain.records.Format;
import burin.domain.records.StoredSignOff;
import burin.inspection.reports.Reports;
import java.util.List;
import javafx.geometry.Insets;
import javafx.scene.control.Button;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.VBox;

/** Saves a report of the open inspection: one that was signed off, or one of how it stands now. */
final class ReportSheet {
    private final Station station;
    private final Words words;
    private final Review review;
    private final Reports reports;
    private final ToggleGroup editions = new ToggleGroup();
    private final ToggleGroup states = new ToggleGroup();

    private record Signed(StoredSignOff stored, boolean overtaken) {}

    ReportSheet(Station station, Review review) {
        this.station = station;
        this.review = review;
        words = station.words();
        reports = station.workspace().reports();
    }

    void show() {
        station.jobs()
                .submit(
                        Jobs.Lane.WRITE,
                        () -> reports.signOffs(review.cylinder()).stream()
                                .filter(signOff -> signOff.inspection() == review.id())
                                .map(signOff -> new Signed(signOff, reports.overtaken(signOff)))
                                .toList(),
                        this::show);
    }

    private void show(List<Signed> signOffs) {
        var kinds = new VBox(8);
        for (var edition : Edition.values()) {
            kinds.getChildren().add(choice(words.of(edition) + ": " + words.of(edition, "text"), editions, edition));
        }
        var times = new VBox(8);
        for (var signed : signOffs) {
            var signOff = signed.stored().signOff();
            times.getChildren()
                    .add(
                            0,
                            choice(
                                    words.get(
                                            "reportSheet.signed",
                                            words.of(signOff.outcome(), "done"),
                                            words.signature(signOff.signature())),
                                    states,
                                    signed.stored()));
        }
        times.getChildren().add(choice(words.get("reportSheet.current"), states, review));
        ((RadioButton) kinds.getChildren().get(0)).setSelected(true);
        ((RadioButton) times.getChildren().get(0)).setSelected(true);
        List.of(kinds, times).forEach(group -> group.setPadding(new Insets(6, 0, 6, 0)));
        var content = Parts.named(
                "report-sheet",
                new VBox(
                        14,
                        new Form()
                                .add(words.get("reportSheet.edition"), kinds)
                                .add(words.get("reportSheet.state"), times)
                                .node()));
        content.setPrefWidth(680);
        if (!signOffs.isEmpty() && signOffs.get(signOffs.size() - 1).overtaken()) {
            content.getChildren()
                    .add(Parts.styled(
                            new VBox(Parts.paragraph(words.get("reportSheet.overtaken", words.of(review.verdict())))),
                            "callout"));
        }
        var pdf = Key.enter("key.report", words, () -> save(Format.PDF));
        station.sheets()
                .show(
                        words.get("reportSheet.title", review.cylinder()),
                        content,
                        List.of(pdf),
                        Parts.button(words.get("cancel"), station.sheets()::close),
                        tableButton(Format.CSV),
                        tableButton(Format.XLSX),
                        Parts.styled(Parts.button(words.get("chart.exportAs", Format.PDF.name()), pdf), "accent"));
    }

    private static RadioButton choice(String text, ToggleGroup group, Object meaning) {
        var choice = new RadioButton(text);
        choice.setMnemonicParsing(false);
        choice.setToggleGroup(group);
        choice.setUserData(meaning);
        return choice;
    }

    private Button tableButton(Format format) {
        var button = Parts.button(words.get("chart.exportAs", format.name()), () -> save(format));
        button.disableProperty()
                .bind(editions.selectedToggleProperty()
                        .map(chosen ->
                                !((Edition) chosen.getUserData()).formats().contains(format)));
        return button;
    }

    private void save(Format format) {
        var edition = (Edition) editions.getSelectedToggle().getUserData();
        var state = states.getSelectedToggle().getUserData();
        var by = station.operator();
        station.sheets().close();
        ExportButton.save(station, review.cylinder() + " " + words.of(edition), Codes.of(format), file -> {
            if (state instanceof StoredSignOff signOff) {
                reports.saveSigned(signOff, edition, file, by);
            } else {
                reports.saveCurrent(review.id(), edition, words, file, by);
            }
        });
    }
}
