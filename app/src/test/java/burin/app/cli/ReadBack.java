package burin.app.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipFile;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;
import org.apache.pdfbox.text.PDFTextStripper;
import org.w3c.dom.Element;

/** Reads exported files as another program would. */
final class ReadBack {
    private ReadBack() {}

    /** With each run of white space as one space. */
    static String text(Path pdf) throws IOException {
        try (var document = Loader.loadPDF(pdf.toFile())) {
            return new PDFTextStripper().getText(document).replaceAll("\\s+", " ");
        }
    }

    static int pages(Path pdf) throws IOException {
        try (var document = Loader.loadPDF(pdf.toFile())) {
            return document.getNumberOfPages();
        }
    }

    /** The first byte of each picture. */
    static List<Integer> pictures(Path pdf) throws IOException {
        var firsts = new ArrayList<Integer>();
        try (var document = Loader.loadPDF(pdf.toFile())) {
            for (var page : document.getPages()) {
                for (var name : page.getResources().getXObjectNames()) {
                    try (var pixels = ((PDImageXObject) page.getResources().getXObject(name)).createInputStream()) {
                        firsts.add(pixels.read());
                    }
                }
            }
        }
        return firsts;
    }

    /** The cells of a sheet by their address: a number as a Double, text as a String. A formula fails the test. */
    static Map<String, Object> sheet(Path xlsx, int number) throws Exception {
        try (var zip = new ZipFile(xlsx.toFile())) {
            var parser = DocumentBuilderFactory.newInstance().newDocumentBuilder();
            var texts = parser.parse(zip.getInputStream(zip.getEntry("xl/sharedStrings.xml")))
                    .getElementsByTagName("si");
            var sheet = parser.parse(zip.getInputStream(zip.getEntry("xl/worksheets/sheet" + number + ".xml")));
            assertEquals(0, sheet.getElementsByTagName("f").getLength());
            var cells = new HashMap<String, Object>();
            var elements = sheet.getElementsByTagName("c");
            for (int index = 0; index < elements.getLength(); index++) {
                var cell = (Element) elements.item(index);
                var value = cell.getTextContent();
                cells.put(
                        cell.getAttribute("r"),
                        cell.getAttribute("t").equals("s")
                                ? texts.item(Integer.parseInt(value)).getTextContent()
                                : Double.valueOf(value));
            }
            return cells;
        }
    }

    static void assertHolds(String text, String... parts) {
        for (var part : parts) {
            assertTrue(text.contains(part), () -> "No \"" + part + "\" in " + text);
        }
    }
}
