package burin.app.ui.review;

import burin.app.ui.Frames;
import burin.app.ui.Jobs;
import burin.app.ui.Key;
import burin.app.ui.Pages;
import burin.app.ui.Parts;
import burin.app.ui.Screen;
import burin.app.ui.Station;
import burin.app.ui.charts.TracePage;
import burin.domain.Review;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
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
    private final Pages<Page> pages;
    private final List<Key> ownKeys = new ArrayList<>();
    private final Key toNewest = Key.once("review.toNewest", KeyCode.F7, this::openNewest);
    private final Node superseded;
    private final Page home;
    private @Nullable LiveImages images;
    private boolean begun;
    private long newest;

    public CylinderScreen(Station station, Review review, Navigation navigation) {
        this.station = station;
        this.navigation = new Navigation(
                navigation.toQueue(),
                navigation.open(),
                job -> inspectAgain(() -> navigation.inspect().accept(job)));
        model = new ReviewModel(station, review);
        home = review.inspection().comparison() == null ? Page.FAILURE : Page.FINDINGS;
        pages = new Pages<>(station.words(), home);
        addPages(review);
        pages.add(Page.TRACE, KeyCode.F8, () -> new TracePage(station, trace -> trace.of(review.cylinder())));
        var report = Key.withControl(
                "key.report", KeyCode.P, () -> model.reload(() -> new ReportSheet(station, model.review()).show()));
        ownKeys.add(report);
        var signOff = Key.once("key.signOff", KeyCode.S, this::signOff);
        ownKeys.add(signOff);
        ownKeys.add(Key.once("key.back", "Esc", this::back, KeyCode.ESCAPE));
        var header = new CylinderHeader(station.words(), model, report, signOff, () -> pages.show(Page.CHECKS));
        pages.addBesideTabs(header.nextStep());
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
        root.setTop(new VBox(superseded, header.node()));
        root.setCenter(pages.node());
        model.reviewProperty().addListener(changed -> countOnTabs());
        countOnTabs();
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
        pages.show(home);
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
        var keys = new ArrayList<>(pages.keys());
        keys.addAll(ownKeys);
        if (superseded.isVisible()) {
            keys.add(toNewest);
        }
        return keys;
    }

    @Override
    public void shown() {
        if (begun) {
            pages.shown();
        }
        if (images != null) {
            images.followMovedFiles();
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
        pages.close();
        if (images != null) {
            images.close();
        }
    }

    private void addPages(Review review) {
        Runnable matching = () -> pages.show(Page.MATCHING);
        pages.addWithoutTab(
                Page.MATCHING,
                () -> new MatchingPage(station, review.inspection().job(), navigation));
        if (home == Page.FAILURE) {
            pages.add(Page.FAILURE, KeyCode.F2, () -> new FailurePage(station.words(), review, navigation, matching));
            pages.add(Page.HISTORY, KeyCode.F5, () -> new HistoryPage(station, review, null, navigation));
            Frames.inTurn(this::begin);
            return;
        }
        var live = new LiveImages(station, review.inspection());
        images = live;
        var views = new FindingViews(station.words(), model, live);
        Frames.inTurn(views::panes, views::map, this::begin);
        pages.add(Page.FINDINGS, KeyCode.F2, () -> new FindingsPage(station, model, live, views));
        pages.add(Page.GALLERY, KeyCode.F3, () -> new GalleryPage(station, model));
        pages.add(Page.CHECKS, KeyCode.F4, () -> new ChecksPage(station, model, navigation, matching));
        pages.add(Page.HISTORY, KeyCode.F5, () -> new HistoryPage(station, review, live, navigation));
        pages.add(Page.ZONES, KeyCode.F6, () -> new ZonesPage(station, review.inspection(), live, navigation));
    }

    private void begin() {
        begun = true;
        pages.shown();
    }

    private void countOnTabs() {
        var review = model.review();
        pages.count(Page.GALLERY, GalleryPage.waiting(review).size());
        pages.count(Page.CHECKS, review.openDoubts().size());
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
        if (pages.front() == home) {
            navigation.toQueue().run();
        } else {
            pages.show(home);
        }
    }

    private void signOff() {
        model.reload(() -> new SignOffSheet(station, model.review(), () -> model.reload(navigation.toQueue())).show());
    }
}
