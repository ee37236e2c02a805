package burin.domain.plots;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlotTest {
    private static final Plot BARS = Plot.of(
            "<b> & co",
            Axis.of("Type", List.of("dent", "hole")),
            Axis.linear("Count").between(0, 10),
            Series.bars("", 10, 5));

    @TempDir
    Path folder;

    @Test
    void aBarIsAsHighAsItsValueInThePng() throws IOException {
        PlotFiles.writePng(BARS, folder.resolve("bars.png"));

        var image = ImageIO.read(folder.resolve("bars.png").toFile());
        var heights = spots(BARS).stream()
                .map(spot -> IntStream.range(0, image.getHeight())
                        .filter(y -> image.getRGB((int) (3 * (spot.box().x() + 10)), y) == Palette.LIGHT.series(0))
                        .count())
                .toList();
        assertTrue(heights.get(0) > 900);
        assertEquals(heights.get(0) / 2.0, heights.get(1), 2);
    }

    @Test
    void textStaysTextInTheSvg() throws Exception {
        PlotFiles.writeSvg(BARS, folder.resolve("bars.svg"));

        var svg = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(folder.resolve("bars.svg").toFile());
        assertEquals("<b> & co", svg.getElementsByTagName("text").item(0).getTextContent());
    }

    @Test
    void aMatrixHasItsFirstRowOnTop() {
        var names = List.of("ok", "defect");
        var matrix = Plot.matrix("", Axis.of("said", names), Axis.of("is", names), HeatMap.of("", new double[][] {
            {7, 1}, {2, 9}
        }));

        var cells = spots(matrix);

        assertEquals("is defect · said ok · 2", cells.get(2).text());
        assertEquals(cells.get(0).box().bottom(), cells.get(2).box().y(), 1e-9);
        assertEquals(List.of("defect", "ok", 2.0), matrix.table().rows().get(2));
    }

    @Test
    void decadesAreEvenlySpacedAndWhatHasNoLogarithmIsLeftOut() {
        var line = Series.line("", new double[] {1, 2, 3, 4, 5}, new double[] {100, 10, 1, 0, Double.NaN});

        var y = spots(Plot.of("", Axis.linear(""), Axis.log(""), line)).stream()
                .map(spot -> spot.box().y())
                .toList();

        assertEquals(3, y.size());
        assertEquals(y.get(1) - y.get(0), y.get(2) - y.get(1), 1e-9);
    }

    @Test
    void emptyAndFlatDataStillGetAnAxis() {
        for (var values : List.of(List.<Double>of(), List.of(0.0), List.of(1e30, 1e30), List.of(-3e-9, 2e-9))) {
            for (var axis :
                    List.of(Axis.linear(""), Axis.log(""), Axis.linear("").startingAt(0))) {
                assertFalse(new Scale(axis, values, 5, Locale.ROOT).ticks().isEmpty(), values + " " + axis);
            }
        }
    }

    @Test
    void aColumnSharesItsDecimals() {
        var table = Table.of("", List.of("a", "b"), List.of(List.of(1234.5, 3), List.of(Double.NaN, 40L)));

        assertEquals(List.of("1.234,50", "–"), table.shown(0, Locale.GERMAN));
        assertEquals(List.of("3", "40"), table.shown(1, Locale.GERMAN));
    }

    private static List<Spot> spots(Plot plot) {
        return PlotLayout.draw(plot, new Pen.Box(0, 0, 720, 450), Palette.LIGHT, Locale.ROOT, new SvgPen());
    }
}
