package burin.app.ui.review;

import burin.app.ui.Jobs;
import burin.app.ui.Key;
import burin.app.ui.Parts;
import burin.app.ui.Screen;
import burin.app.ui.Station;
import burin.app.ui.Words;
import burin.domain.Review;
import burin.domain.Summary;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Every inspection of the cylinder, and what has changed since the one before this. */
final class HistoryPage implements Screen {
    private final Station station;
    private final Words words;
    private final Review review;
    private final Navigation navigation;
    private final VBox inspections = Parts.styled(new VBox(), "history-list");
    private final BorderPane root = new BorderPane();
    private @Nullable RescanView rescanView;

    HistoryPage(Station station, Review review, @Nullable LiveImages images, Navigation navigation) {
        this.station = station;
        this.review = review;
        this.navigation = navigation;
        words = station.words();
        root.setLeft(Parts.styled(Parts.scrolling(inspections), "side-list"));
        station.jobs()
                .submit(Jobs.Lane.SEARCH, () -> station.workspace().reviews().rescan(review), rescan -> {
                    if (rescan.isPresent() && images != null) {
                        rescanView = new RescanView(station, review, rescan.get(), images);
                        root.setCenter(rescanView.node());
                    } else {
                        root.setCenter(
                                Parts.message(Feather.REPEAT, words.get("rescan.none"), words.get("rescan.noneText")));
                    }
                });
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public List<Key> keys() {
        return rescanView == null ? List.of() : rescanView.keys();
    }

    @Override
    public void shown() {
        station.jobs()
                .submit(
                        Jobs.Lane.SEARCH,
                        () -> station.workspace().reviews().history(review.cylinder()),
                        history -> inspections
                                .getChildren()
                                .setAll(history.stream().map(this::entry).toList()));
    }

    private Node entry(Summary summary) {
        var tally = summary.tally();
        var outcome = summary.outcome();
        var state = Parts.row(
                8,
                Parts.verdict(tally.verdict(), words),
                Parts.label(outcome == null ? "" : words.outcome(outcome, tally.verdict())));
        var card = Parts.card(words.time(summary.at()), state);
        if (tally.inspected()) {
            card.getChildren()
                    .add(Parts.paragraph(words.get("history.counts", tally.findings(), tally.notOk()), "text-muted"));
        }
        if (summary.id() == review.id()) {
            card.getChildren().add(Parts.label(words.get("history.this"), "text-accent"));
            return Parts.styled(card, "current");
        }
        card.getChildren()
                .add(Parts.styled(
                        Parts.button(
                                words.get("history.open"),
                                () -> navigation.open().accept(summary.id())),
                        "small"));
        return card;
    }
}
