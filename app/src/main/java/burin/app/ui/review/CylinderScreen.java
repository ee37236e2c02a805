package burin.app.ui.review;

import burin.app.ui.Frames;
import burin.app.ui.Jobs;
import burin.app.ui.Key;
import burin.app.ui.Parts;
import burin.app.ui.Screen;
import burin.app.ui.Station;
import burin.app.ui.charts.TracePage;
import burin.domain.Codes;
import burin.domain.Review;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** One inspection: a header that says where the cylinder stands, over a choice of pages. */
public final class CylinderScreen implements Screen {
    enum Page {
        FINDINGS,
        GALLERY,
        CHECKS,
        HISTORY,
        ZONES,
        TRACE,
        MATCHING,
        FAILURE
    }

    private final Station station;
    private final Navigation navigation;
    private final ReviewModel model;
    private final BorderPane root = new BorderPane();
    private final HBox tabs = Parts.styled(Parts.row(2), "page-tabs");
    private final ToggleGroup tabGroup = new ToggleGroup();
    private final Map<Page, ToggleButton> tabButtons = new EnumMap<>(Page.class);
    private final Map<Page, Supplier<Screen>> makers = new EnumMap<>(Page.class);
    private final Map<Page, Screen> pages = new EnumMap<>(Page.class);
    private final List<Key> ownKeys = new ArrayList<>();
    private final Key toNewest = Key.once("review.toNewest", KeyCode.F7, this::openNewest);
    private final Node superseded;
    private final Page home;
    private @Nullable LiveImages images;
    private Page page;
    private long newest;

    public CylinderScreen(Station station, Review review, Navigation navigation) {
        this.station = station;
        this.navigation = new Navigation(
                navigation.toQueue(),
                navigation.open(),
                job -> inspectAgain(() -> navigation.inspect().accept(job)));
        model = new ReviewModel(station, review);
        home = review.inspection().comparison() == null ? Page.FAILURE : Page.FINDINGS;
        page = home;
        addPages(review);
        addTab(Page.TRACE, KeyCode.F8, () -> new TracePage(station, trace -> trace.of(review.cylinder())));
        var report = Key.withControl(
                "key.report", KeyCode.P, () -> model.reload(() -> new ReportSheet(station, model.review()).show()));
        ownKeys.add(report);
        var signOff = Key.once("key.signOff", KeyCode.S, this::signOff);
        ownKeys.add(signOff);
        ownKeys.add(Key.once("key.back", "Esc", this::back, KeyCode.ESCAPE));
        var header = new CylinderHeader(station.words(), model, report, signOff, () -> show(Page.CHECKS));
        tabs.getChildren().addAll(Parts.spacer(), header.nextStep());
        superseded = Parts.named(
                "superseded",
                Parts.styled(
                        Parts.row(
                                12,
                                Parts.icon(Feather.ALERT_TRIANGLE),
                                Parts.label(station.words().get("review.superseded")),
                                Parts.spacer(),
                                Parts.button(station.words().get(toNewest.help()), toNewest)),
                        "superseded"));
        Parts.show(superseded, false);
        root.setTop(new VBox(superseded, header.node(), tabs));
        model.reviewProperty().addListener(changed -> countOnTabs());
        countOnTabs();
        Frames.inTurn(() -> show(page));
    }

    public long inspection() {
        return model.review().id();
    }

    public boolean simulatedModel() {
        var comparison = model.review().inspection().comparison();
        return comparison != null && comparison.model().simulated();
    }

    /** Returns to the first page, with whatever has been stored meanwhile. */
    public void refresh() {
        model.reload(() -> {});
        show(home);
    }

    public String cylinder() {
        return model.review().cylinder();
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public List<Key> keys() {
        var keys = new ArrayList<>(screen().keys());
        keys.addAll(ownKeys);
        if (superseded.isVisible()) {
            keys.add(toNewest);
        }
        return keys;
    }

    @Override
    public void shown() {
        if (root.getCenter() != null) {
            screen().shown();
        }
        lookForNewer();
    }

    /** Says so if the cylinder has been inspected again, because judging this inspection then settles nothing. */
    public void lookForNewer() {
        var id = cylinder();
        station.jobs()
                .submit(
                        Jobs.Lane.SEARCH,
                        () -> station.workspace().reviews().history(id).get(0).id(),
                        found -> {
                            newest = found;
                            Parts.show(superseded, found != inspection());
                        });
    }

    private void openNewest() {
        navigation.open().accept(newest);
    }

    @Override
    public void close() {
        pages.values().forEach(Screen::close);
        if (images != null) {
            images.close();
        }
    }

    private void addPages(Review review) {
        Runnable matching = () -> show(Page.MATCHING);
        makers.put(
                Page.MATCHING,
                () -> new MatchingPage(station, review.inspection().job(), navigation));
        if (home == Page.FAILURE) {
            addTab(Page.FAILURE, KeyCode.F2, () -> new FailurePage(station.words(), review, navigation, matching));
            addTab(Page.HISTORY, KeyCode.F5, () -> new HistoryPage(station, review, null, navigation));
            return;
        }
        var live = new LiveImages(station, review.inspection());
        images = live;
        addTab(Page.FINDINGS, KeyCode.F2, () -> new FindingsPage(station, model, live));
        addTab(Page.GALLERY, KeyCode.F3, () -> new GalleryPage(station, model));
        addTab(Page.CHECKS, KeyCode.F4, () -> new ChecksPage(station, model, navigation, matching));
        addTab(Page.HISTORY, KeyCode.F5, () -> new HistoryPage(station, review, live, navigation));
        addTab(Page.ZONES, KeyCode.F6, () -> new ZonesPage(station, review.inspection(), live, navigation));
    }

    private void addTab(Page tab, KeyCode code, Supplier<Screen> maker) {
        var button = Parts.withCap(Parts.choice(station.words().of(tab), tabGroup, () -> show(tab)), code.getName());
        makers.put(tab, maker);
        tabButtons.put(tab, button);
        tabs.getChildren().add(button);
        ownKeys.add(Key.once("Page." + Codes.of(tab), code, () -> show(tab)));
    }

    private void countOnTabs() {
        var review = model.review();
        count(Page.GALLERY, GalleryPage.waiting(review).size());
        count(Page.CHECKS, review.openDoubts().size());
    }

    private void count(Page tab, int open) {
        var button = tabButtons.get(tab);
        if (button != null) {
            button.setText(station.words().of(tab) + (open > 0 ? " (" + open + ")" : ""));
        }
    }

    private void show(Page next) {
        page = next;
        tabGroup.selectToggle(tabButtons.get(next));
        root.setCenter(screen().node());
        focus();
        shown();
    }

    private Screen screen() {
        return pages.computeIfAbsent(
                page, wanted -> Objects.requireNonNull(makers.get(wanted)).get());
    }

    /** A new inspection starts unjudged, so one stray key must not put an hour's work into the history. */
    private void inspectAgain(Runnable inspect) {
        var words = station.words();
        if (model.review().findings().stream().allMatch(finding -> finding.decision() == null)) {
            inspect.run();
        } else {
            station.sheets()
                    .ask(
                            words,
                            words.get("inspectAgain"),
                            words.get("inspectAgain.text"),
                            words.get("inspectAgain"),
                            inspect);
        }
    }

    private void back() {
        if (page == home) {
            navigation.toQueue().run();
        } else {
            show(home);
        }
    }

    private void signOff() {
        model.reload(() -> new SignOffSheet(station, model.review(), () -> model.reload(navigation.toQueue())).show());
    }
}
