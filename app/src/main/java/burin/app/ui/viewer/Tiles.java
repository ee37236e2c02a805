package burin.app.ui.viewer;

import burin.app.ui.Jobs;
import burin.imaging.AlignedJob;
import burin.imaging.io.TiledImage;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.image.Image;
import org.jspecify.annotations.Nullable;

/** The tile pyramid of an image, with a bounded cache. Only what a pane still wants is loaded. */
public final class Tiles {
    /** 128 MB, which covers a 4K screen twice over at the least favourable zoom. */
    static final int CAPACITY = 512;

    /** Enough to keep the loading thread busy between two frames. */
    private static final int MOST_UNDER_WAY = 6;

    /** Without a graphics card, a frame for each tile would take longer than the tiles do. */
    private static final long PATIENCE_NANOS = 150_000_000;

    private final int width;
    private final int height;
    private final int levels;
    private final Function<Tile, Image> source;
    private final Jobs jobs;
    private final Consumer<String> failed;
    private final Map<Tile, Image> cache = new LinkedHashMap<>(CAPACITY, 1, true);
    private final Map<Runnable, Wish> wishes = new LinkedHashMap<>();
    private final Set<Tile> underWay = new HashSet<>();
    private boolean stopped;

    private record Wish(Set<Tile> tiles, Deque<Tile> unasked, long since) {}

    Tiles(int width, int height, int levels, Function<Tile, Image> source, Jobs jobs, Consumer<String> failed) {
        this.width = width;
        this.height = height;
        this.levels = levels;
        this.source = source;
        this.jobs = jobs;
        this.failed = failed;
    }

    /** A file as it is, whatever layer is asked for. */
    public static Tiles of(TiledImage image, Jobs jobs, Consumer<String> failed) {
        return new Tiles(
                image.width(),
                image.height(),
                image.levels(),
                tile -> Pictures.grey(image.read(tile.level(), tile.region())),
                jobs,
                failed);
    }

    public static Tiles of(AlignedJob job, Jobs jobs, Consumer<String> failed) {
        return new Tiles(job.gridWidth(), job.gridHeight(), job.levels(), tile -> read(job, tile), jobs, failed);
    }

    private static Image read(AlignedJob job, Tile tile) {
        if (tile.layer() == Layer.ENGRAVING) {
            return Pictures.grey(job.expected(tile.level(), tile.region()));
        }
        var scan = job.scan(tile.recording(), tile.level(), tile.region());
        return tile.layer() == Layer.SCAN
                ? Pictures.grey(scan)
                : Pictures.difference(scan, job.expected(tile.level(), tile.region()));
    }

    /** Asks for no more tiles. Work queued on the tile lane after this may close the source. */
    public void stop() {
        stopped = true;
        wishes.clear();
        cache.clear();
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    int levels() {
        return levels;
    }

    @Nullable
    Image cached(Tile tile) {
        return cache.get(tile);
    }

    /** Replaces what one pane is waiting for. Its repaint runs when all have arrived, and now and then until they have. */
    void want(Runnable repaint, List<Tile> missing) {
        if (missing.isEmpty() || stopped) {
            wishes.remove(repaint);
        } else {
            wishes.put(repaint, new Wish(new HashSet<>(missing), new ArrayDeque<>(missing), System.nanoTime()));
            loadMore();
        }
    }

    private void loadMore() {
        for (var wish : wishes.values()) {
            while (underWay.size() < MOST_UNDER_WAY && !wish.unasked().isEmpty()) {
                var tile = wish.unasked().remove();
                if (!cache.containsKey(tile) && underWay.add(tile)) {
                    jobs.submit(Jobs.Lane.TILES, () -> source.apply(tile), image -> arrived(tile, image), this::fail);
                }
            }
        }
    }

    private void arrived(Tile tile, Image image) {
        underWay.remove(tile);
        if (stopped) {
            return;
        }
        cache.put(tile, image);
        if (cache.size() > CAPACITY) {
            cache.remove(cache.keySet().iterator().next());
        }
        wishes.forEach((repaint, wish) -> {
            if (wish.tiles().remove(tile)
                    && (wish.tiles().isEmpty() || System.nanoTime() - wish.since() > PATIENCE_NANOS)) {
                repaint.run();
            }
        });
        loadMore();
    }

    private void fail(String problem) {
        if (!stopped) {
            stop();
            failed.accept(problem);
        }
    }
}
