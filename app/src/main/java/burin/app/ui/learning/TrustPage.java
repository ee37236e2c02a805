package burin.app.ui.learning;

import burin.app.ui.Chores;
import burin.app.ui.Fields;
import burin.app.ui.Form;
import burin.app.ui.Jobs;
import burin.app.ui.Parts;
import burin.app.ui.Screen;
import burin.app.ui.Station;
import burin.app.ui.Words;
import burin.app.ui.charts.PlotView;
import burin.domain.Thresholds;
import burin.domain.learning.Activation;
import burin.domain.learning.Rate;
import burin.domain.learning.Trust;
import burin.domain.plots.Axis;
import burin.domain.plots.Plot;
import burin.domain.plots.Series;
import burin.inspection.learning.Learning;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Proposes the thresholds beyond which the active model may decide alone, and switches them on and off. */
final class TrustPage implements Screen {
    private static final String CHECK_COST = "check cost";
    private static final String MISS_COST = "miss cost";

    private final Station station;
    private final Words words;
    private final Chores chores;
    private final Tour tour;
    private final Learning learning;
    private final TextField check;
    private final TextField miss;
    private final TextField audit;
    private final VBox now = Parts.named("trust-now", new VBox());
    private final VBox proposal = Parts.named("trust-proposal", new VBox(10));
    private final Node terms;
    private final PlotView plot;
    private final BorderPane root = new BorderPane();
    private @Nullable Trust trust;
    private Runnable stopTrying = () -> {};

    private record Present(Activation active, Rate audited) {}

    TrustPage(Station station, Chores chores, Tour tour) {
        this.station = station;
        this.chores = chores;
        this.tour = tour;
        words = station.words();
        learning = station.workspace().learning();
        plot = Parts.growing(new PlotView(station));
        check = Fields.text("check-cost", station.settings().get(CHECK_COST, "1"), "", 120);
        miss = Fields.text("miss-cost", station.settings().get(MISS_COST, "1000"), "", 120);
        audit = Fields.text("audit", words.number(100 * Thresholds.USUAL_AUDIT_SHARE, 0), "", 120);
        Stream.of(check, miss, audit)
                .forEach(field -> field.textProperty().addListener((property, before, text) -> propose()));
        var form = new Form()
                .add(words.get("trust.check"), check)
                .add(words.get("trust.miss"), miss)
                .add(words.get("trust.audit"), audit);
        terms = Parts.card(
                words.get("trust.proposal"),
                Parts.paragraph(words.get("trust.costs"), "text-muted"),
                form.node(),
                proposal);
        var left = Parts.scrolling(Parts.styled(new VBox(12, now, terms), "padded"));
        left.setPrefWidth(540);
        root.setLeft(left);
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public void shown() {
        showPresent();
        trust = null;
        Parts.show(terms, false);
        root.setCenter(null);
        stopTrying.run();
        stopTrying = chores.start(
                words.get("Stage.scoring"), learning.trials()::trust, this::show, station.notices()::problem);
    }

    private void showPresent() {
        var models = learning.models();
        station.jobs()
                .submit(
                        Jobs.Lane.SEARCH,
                        () -> new Present(models.active(), learning.trials().audited(models.get("active"))),
                        this::show);
    }

    private void show(Present present) {
        var thresholds = present.active().thresholds();
        var card = Parts.card(words.get("trust.now"), Parts.paragraph(words.thresholds(thresholds)));
        var audited = present.audited();
        if (audited.cases() > 0) {
            var text = words.get("trust.audited", Captions.rate(words, audited));
            card.getChildren().add(Parts.paragraph(text, audited.count() > 0 ? "text-danger" : "text-muted"));
        }
        if (thresholds != null) {
            card.getChildren().add(Parts.named("trust-off", Parts.button(words.get("trust.off"), () -> {
                var by = station.operator();
                change(() -> learning.models().distrust(by));
            })));
        }
        now.getChildren().setAll(card);
    }

    private void show(Trust tried) {
        var trial = tried.trial();
        tried.obstacle()
                .ifPresentOrElse(
                        obstacle -> root.setCenter(Parts.named(
                                "trust-obstacle",
                                Parts.message(
                                        Feather.LOCK,
                                        words.get("trust.notYet"),
                                        obstacle == Trust.Obstacle.SIMULATED
                                                ? words.get("trust.simulated")
                                                : words.get(
                                                        "trust.tooFew",
                                                        Trust.FEWEST_OF_A_CLASS,
                                                        trial.missedDefects().cases(),
                                                        trial.falseAlarms().cases())))),
                        () -> {
                            trust = tried;
                            Parts.show(terms, true);
                            root.setCenter(Parts.styled(new VBox(plot), "padded"));
                            propose();
                        });
    }

    private void propose() {
        var tried = trust;
        if (tried == null) {
            return;
        }
        double checkCost = Fields.amount(check);
        double missCost = Fields.amount(miss);
        double percent = Fields.amount(audit);
        if (!(checkCost > 0 && missCost > checkCost && percent >= 1 && percent <= 100)) {
            proposal.getChildren().setAll(Parts.paragraph(words.get("trust.badNumbers"), "text-danger"));
            return;
        }
        station.remember(CHECK_COST, check.getText());
        station.remember(MISS_COST, miss.getText());
        var thresholds = tried.proposal(new Trust.Costs(checkCost, missCost), percent / 100);
        var outcome = tried.outcome(thresholds);
        var facts = new Form()
                .add(words.get("trust.workload"), words.percent(outcome.workload()))
                .add(words.get("trust.hidden"), Captions.rate(words, outcome.hiddenDefects()))
                .add(words.get("trust.confirmed"), Captions.rate(words, outcome.confirmedHarmless()));
        var on = Parts.button(words.get("trust.on"), () -> ask(tried, outcome));
        proposal.getChildren()
                .setAll(
                        Parts.paragraph(words.thresholds(thresholds), "text-bold"),
                        facts.node(),
                        Parts.named("trust-on", Parts.styled(on, "accent")));
        station.jobs().submit(Jobs.Lane.SEARCH, () -> plot(tried.curve(thresholds), outcome), plot::show);
    }

    private Plot plot(List<Trust.Outcome> curve, Trust.Outcome proposed) {
        var line = Series.line(
                        words.get("trust.curve"),
                        curve.stream()
                                .mapToDouble(outcome -> 100 * outcome.workload())
                                .toArray(),
                        curve.stream()
                                .mapToDouble(
                                        outcome -> 100 * outcome.hiddenDefects().share())
                                .toArray())
                .within(
                        curve.stream()
                                .mapToDouble(
                                        outcome -> 100 * outcome.hiddenDefects().low())
                                .toArray(),
                        curve.stream()
                                .mapToDouble(
                                        outcome -> 100 * outcome.hiddenDefects().high())
                                .toArray());
        var point = Series.points(words.get("trust.proposal"), new double[] {100 * proposed.workload()}, new double[] {
            100 * proposed.hiddenDefects().share()
        });
        return Plot.of(
                words.get("trust.plot"),
                Axis.linear(words.get("trust.workload") + " (%)"),
                Axis.linear(words.get("trust.hidden") + " (%)").startingAt(0),
                line,
                point);
    }

    private void ask(Trust tried, Trust.Outcome outcome) {
        var by = station.operator();
        station.sheets()
                .ask(
                        words,
                        words.get("trust.askTitle"),
                        words.get("trust.askText", 100 * outcome.hiddenDefects().high()),
                        words.get("trust.askYes"),
                        () -> change(() -> learning.models().trust(tried, outcome.thresholds(), by)));
    }

    private void change(Supplier<Activation> step) {
        station.jobs().submit(Jobs.Lane.WRITE, step, done -> {
            tour.activeChanged();
            showPresent();
        });
    }
}
