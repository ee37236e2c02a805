package burin.app.ui.viewer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;

import burin.app.ui.Jobs;
import burin.domain.Patch;
import burin.domain.Region;
import burin.domain.Resolution;
import burin.domain.Shape;
import burin.domain.Surface;
import burin.inspection.FaultLog;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.image.WritableImage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

class ViewerTest {
    private static final Surface HUGE = new Surface(Shape.CYLINDER, 130_000, 63_000, new Resolution(100, 100));

    private final Jobs jobs;

    ViewerTest(@TempDir Path folder) throws Exception {
        FxToolkit.registerPrimaryStage();
        jobs = new Jobs(
                new FaultLog(folder.resolve("log"))::explain,
                Assertions::fail,
                (wrong, retry, giveUp) -> giveUp.accept("locked"));
    }

    @AfterEach
    void close() {
        jobs.close();
    }

    @Test
    void onePixelOfEightGigapixelsIsASharpSquareInItsPlace() throws Exception {
        int x = 400 * Tile.SIDE - 1;
        int y = 50_001;
        var tiles = new Tiles(HUGE.width(), HUGE.height(), 10, tile -> whiteOnly(tile, x, y), jobs, Assertions::fail);
        var viewport = new Viewport(HUGE);
        viewport.show(x, y, 10, 10);
        var scene = onWindowThread(() -> {
            var pane = new ImagePane(viewport);
            pane.setTiles(tiles);
            return new Scene(pane, 200, 200);
        });

        WaitForAsyncUtils.waitFor(
                30, TimeUnit.SECONDS, () -> grey(onWindowThread(() -> scene.snapshot(null)), 110, 110) == 255);

        var picture = onWindowThread(() -> scene.snapshot(null));
        assertEquals(
                List.of(0, 255, 255, 0),
                IntStream.of(98, 101, 118, 121)
                        .mapToObj(at -> grey(picture, at, 110))
                        .toList());
        assertEquals(
                List.of(0, 255, 255, 0),
                IntStream.of(98, 101, 118, 121)
                        .mapToObj(at -> grey(picture, 110, at))
                        .toList());
    }

    @Test
    void theCacheDropsTheTileThatWasUsedLongestAgo() throws Exception {
        var tiles = new Tiles(HUGE.width(), HUGE.height(), 10, tile -> new WritableImage(1, 1), jobs, Assertions::fail);
        var wanted = IntStream.rangeClosed(0, Tiles.CAPACITY)
                .mapToObj(i -> new Tile(Layer.SCAN, 0, 0, i, 0))
                .toList();

        FxToolkit.setupFixture(() -> tiles.want(() -> {}, wanted));
        WaitForAsyncUtils.waitFor(
                30, TimeUnit.SECONDS, () -> onWindowThread(() -> tiles.cached(wanted.get(Tiles.CAPACITY)) != null));

        assertNull(onWindowThread(() -> tiles.cached(wanted.get(0))));
        assertNotNull(onWindowThread(() -> tiles.cached(wanted.get(1))));
    }

    @Test
    void pixelsThatAreNotSquareKeepTrueProportions() {
        var projection = new Viewport(new Surface(Shape.FLAT, 1000, 2000, new Resolution(10, 20))).projection(800, 400);

        var onScreen = projection.onScreen(new Region(0, 0, 1000, 2000));

        assertEquals(onScreen.getWidth(), onScreen.getHeight(), 1e-9);
        assertEquals(500, projection.surfaceX(400), 1e-9);
    }

    @Test
    void aBoxAcrossTheSeamIsDrawnAtBothEdges() {
        assertEquals(
                List.of(new Region(5, 62_998, 4, 2), new Region(5, 0, 4, 3)),
                Marks.unrolled(new Region(5, 62_998, 4, 5), HUGE));
    }

    @Test
    void rulersStepInRoundNumbers() {
        assertEquals(0.05, Scale.along(HUGE).step(3), 1e-12);
        assertEquals(200, Scale.along(HUGE).step(12_000), 1e-9);
        assertEquals(45, Scale.degrees(HUGE).step(63_000 / 10.0));
    }

    private static Image whiteOnly(Tile tile, int x, int y) {
        var pixels = new byte[Tile.SIDE * Tile.SIDE];
        if (tile.level() == 0 && tile.column() == x / Tile.SIDE && tile.row() == y / Tile.SIDE) {
            pixels[y % Tile.SIDE * Tile.SIDE + x % Tile.SIDE] = (byte) 255;
        }
        return Pictures.grey(new Patch(Tile.SIDE, Tile.SIDE, pixels));
    }

    private static int grey(Image image, int x, int y) {
        return image.getPixelReader().getArgb(x, y) & 0xff;
    }

    private static <T> T onWindowThread(Callable<T> work) {
        return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(work));
    }
}
