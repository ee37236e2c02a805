package burin.app.ui.review;

import burin.app.ui.Frames;
import burin.app.ui.Standing;
import burin.app.ui.viewer.ImagePane;
import burin.app.ui.viewer.Marks;
import burin.app.ui.viewer.Projection;
import burin.domain.Region;
import burin.domain.StoredFinding;
import burin.domain.Surface;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Locale;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.shape.SVGPath;

/**
 * Marks the findings on the map. Every one gets a dot or a frame in the picture. The most probable ones that have room
 * also get their symbol, as a node, so that a judgement repaints a few pixels and not the map.
 */
final class MapMarkers {
    private static final int MOST_SYMBOLS = 250;
    private static final int SYMBOL_ROOM = 16;
    private static final int WIDEST_SIGHT = 4000;
    private static final int FRAMED_FROM_SCREEN_PIXELS = 5;

    private final ImagePane pane;
    private final ReviewModel model;
    private final Surface surface;
    private final Group symbols = new Group();
    private final SVGPath sight = new SVGPath();
    private int findings;

    MapMarkers(ImagePane pane, ReviewModel model) {
        this.pane = pane;
        this.model = model;
        surface = pane.viewport().surface();
        findings = model.listed().size();
        symbols.setManaged(false);
        sight.setManaged(false);
        sight.setFill(Marks.HIGHLIGHT);
        sight.setStroke(Marks.EDGE);
        pane.getChildren().addAll(symbols, sight);
        Frames.inTurn(() -> {
            pane.addOverlay(this::paint);
            pane.repaint();
        });
        pane.addFollower(projection -> {
            placeSymbols(projection);
            placeSight();
        });
        model.shown().addListener(changed -> placeSight());
        model.listsHidden().addListener((property, before, now) -> pane.repaint());
        model.reviewProperty().addListener((property, before, now) -> {
            if (model.listed().size() != findings) {
                findings = model.listed().size();
                pane.repaint();
            }
            placeSymbols(pane.projection());
        });
    }

    /** On the unrolled surface. */
    static Point2D centre(Region region, Surface surface) {
        return new Point2D(region.centreX(), (region.centreY() + surface.height()) % surface.height());
    }

    /** The finding under a click, given in the surface's pixels. */
    Optional<StoredFinding> near(Point2D point) {
        var projection = pane.projection();
        var click = new Point2D(projection.screenX(point.getX()), projection.screenY(point.getY()));
        return model.listed().stream()
                .filter(finding -> finding.region().contains(point.getX(), point.getY())
                        || symbolPlace(finding, projection).distance(click) < SYMBOL_ROOM)
                .min(Comparator.comparingDouble(
                        finding -> symbolPlace(finding, projection).distance(click)));
    }

    private void paint(GraphicsContext graphics, Projection projection) {
        var visible = projection.visible();
        for (var finding : model.listed()) {
            for (var piece : Marks.unrolled(finding.region(), surface)) {
                if (!visible.intersects(piece.x(), piece.y(), piece.width(), piece.height())) {
                    continue;
                }
                if (framed(finding, projection)) {
                    Marks.frame(graphics, projection, piece, Marks.WARNING, 3);
                } else {
                    graphics.setFill(Marks.WARNING);
                    graphics.fillRect(
                            Math.rint(projection.screenX(piece.centreX())) - 1,
                            Math.rint(projection.screenY(piece.centreY())) - 1,
                            2,
                            2);
                }
            }
        }
    }

    private void placeSymbols(Projection projection) {
        var pool = symbols.getChildren();
        var taken = new HashSet<Point2D>();
        int used = 0;
        for (var finding : model.listed()) {
            var at = symbolPlace(finding, projection);
            boolean inside = at.getX() >= 0
                    && at.getY() >= 0
                    && at.getX() < projection.width()
                    && at.getY() < projection.height();
            var cell = new Point2D(Math.floor(at.getX() / SYMBOL_ROOM), Math.floor(at.getY() / SYMBOL_ROOM));
            if (inside && (finding.marked() || (used < MOST_SYMBOLS && taken.add(cell)))) {
                if (used == pool.size()) {
                    var added = Standing.OK.symbol();
                    added.setCache(true);
                    pool.add(added);
                }
                var symbol = (SVGPath) pool.get(used++);
                Standing.of(finding).applyTo(symbol);
                symbol.setTranslateX(Math.rint(at.getX()));
                symbol.setTranslateY(Math.rint(at.getY()));
            }
        }
        pool.remove(used, pool.size());
    }

    private void placeSight() {
        var current = model.current();
        sight.setVisible(current.isPresent());
        current.ifPresent(finding -> {
            var projection = pane.projection();
            var box = projection.onScreen(finding.region());
            sight.setContent(sightAround(Math.hypot(box.getWidth(), box.getHeight()) / 2));
            var centre = centre(finding.region(), surface);
            sight.setTranslateX(Math.rint(projection.screenX(centre.getX())));
            sight.setTranslateY(Math.rint(projection.screenY(centre.getY())));
        });
    }

    /** A ring with four rays that stays clear of the finding, however large that is shown. */
    private static String sightAround(double clear) {
        long inner = Math.round(Math.min(WIDEST_SIGHT, Math.max(12, clear + 6)));
        return String.format(
                Locale.ROOT,
                "M-%2$d 0a%2$d %2$d 0 1 0 %4$d 0a%2$d %2$d 0 1 0-%4$d 0zM-%1$d 0a%1$d %1$d 0 1 1 %3$d 0a%1$d %1$d 0 1 1-%3$d 0z"
                        + "M-%2$d-1.5h-15v3h15zM%2$d-1.5h15v3h-15zM-1.5-%2$dh3v-15h-3zM-1.5 %2$dh3v15h-3z",
                inner,
                inner + 3,
                2 * inner,
                2 * (inner + 3));
    }

    /** A symbol steps aside once the finding is large enough to be seen. */
    private Point2D symbolPlace(StoredFinding finding, Projection projection) {
        var region = finding.region();
        if (framed(finding, projection)) {
            return new Point2D(
                    projection.screenX(region.right()) + 9,
                    projection.screenY(Math.floorMod(region.y(), surface.height())) - 3);
        }
        var centre = centre(region, surface);
        return new Point2D(projection.screenX(centre.getX()), projection.screenY(centre.getY()));
    }

    private static boolean framed(StoredFinding finding, Projection projection) {
        return finding.region().longerSide() * projection.scaleX() >= FRAMED_FROM_SCREEN_PIXELS;
    }
}
