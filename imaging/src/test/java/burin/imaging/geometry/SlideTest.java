package burin.imaging.geometry;

import static org.bytedeco.opencv.global.opencv_core.CV_8U;
import static org.bytedeco.opencv.global.opencv_imgproc.INTER_LINEAR;
import static org.bytedeco.opencv.global.opencv_imgproc.remap;
import static org.junit.jupiter.api.Assertions.assertTrue;

import burin.domain.Region;
import burin.imaging.numeric.Mats;
import java.util.Random;
import java.util.stream.IntStream;
import org.bytedeco.opencv.opencv_core.Mat;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SlideTest {
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6})
    void agreesWithRemapOnTheTightestSource(long seed) {
        var random = new Random(seed);
        var region =
                new Region(random.nextInt(50), random.nextInt(50), 1 + random.nextInt(200), 1 + random.nextInt(90));
        var warp = Warp.plain(random.nextDouble(9), random.nextDouble(990, 1010), random.nextDouble(990, 1010), 0);
        var nodes = new WarpNodes(warp, new Grid(1000, 1000), region, random.nextDouble(0.01));
        var span = nodes.span(1, new Point(0, 0)).grownBy(1);
        var shift = new Point(-span.x() - 0.5, -span.y() - 0.5);
        var noise = new byte[(int) span.areaPixels()];
        random.nextBytes(noise);

        int worst = Mats.scoped(() -> {
            var source = Mats.smoothed(Mats.of(span.width(), span.height(), noise));
            var slid = new Mat(region.height(), region.width(), CV_8U);
            nodes.resample(source, 1, shift, slid);
            var mapped = new Mat();
            remap(source, mapped, nodes.mapX(1, shift.x()), nodes.mapY(1, shift.y()), INTER_LINEAR);
            byte[] differences = Mats.bytes(Mats.difference(slid, mapped));
            return IntStream.range(0, differences.length)
                    .map(i -> Math.abs((differences[i] & 0xff) - Mats.NO_DIFFERENCE))
                    .max()
                    .orElseThrow();
        });

        assertTrue(worst <= 3, "differs by " + worst + " grey levels");
    }
}
