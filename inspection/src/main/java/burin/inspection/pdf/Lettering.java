package burin.inspection.pdf;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.Character.UnicodeScript;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.PDType0Font;

/** One document's font: Liberation Sans, which PDFBox carries under the SIL Open Font License. */
final class Lettering {
    private static final String FONT = "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf";
    private static final int SUBSTITUTE = '□';

    /** Other scripts need shaping or run from right to left, and would print wrongly even where the font has them. */
    private static final Set<UnicodeScript> SCRIPTS = EnumSet.of(
            UnicodeScript.LATIN,
            UnicodeScript.GREEK,
            UnicodeScript.CYRILLIC,
            UnicodeScript.COMMON,
            UnicodeScript.INHERITED);

    private final PDType0Font font;
    private final CmapLookup glyphs;
    private final Map<Integer, Float> advances = new HashMap<>();

    Lettering(PDDocument document) throws IOException {
        try (var in = Objects.requireNonNull(PDDocument.class.getResourceAsStream(FONT))) {
            TrueTypeFont face = new TTFParser().parse(new RandomAccessReadBuffer(in.readAllBytes()));
            // Without ligatures, a search in the PDF finds every word.
            face.setEnableGsub(false);
            glyphs = face.getUnicodeCmapLookup();
            font = PDType0Font.load(document, face, true);
        }
    }

    PDType0Font font() {
        return font;
    }

    /** On one line, with a box for each character that cannot be printed. */
    String printable(String text) {
        var printed = new StringBuilder();
        Normalizer.normalize(text, Normalizer.Form.NFC)
                .codePoints()
                .map(this::printable)
                .forEach(printed::appendCodePoint);
        return printed.toString();
    }

    private int printable(int character) {
        if (Character.isWhitespace(character) || Character.isSpaceChar(character)) {
            return ' ';
        }
        boolean visible = !Character.isISOControl(character) && Character.getType(character) != Character.FORMAT;
        return visible && SCRIPTS.contains(UnicodeScript.of(character)) && glyphs.getGlyphId(character) != 0
                ? character
                : SUBSTITUTE;
    }

    double width(String text, double size) {
        return size * printable(text).codePoints().mapToDouble(this::advance).sum();
    }

    private double advance(int character) {
        return advances.computeIfAbsent(character, unused -> {
            try {
                return font.getStringWidth(Character.toString(character)) / 1000;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    /** At least one line. Lines break at spaces, and inside a word that is wider than the room. */
    List<String> wrapped(String text, double size, double room) {
        var printed = printable(text);
        var lines = new ArrayList<String>();
        int start = 0;
        double width = 0;
        for (int end = 0; end < printed.length(); end++) {
            width += size * advance(printed.charAt(end));
            if (width > room && end > start) {
                int space = printed.lastIndexOf(' ', end);
                lines.add(printed.substring(start, space > start ? space : end));
                start = space > start ? space + 1 : end;
                width = width(printed.substring(start, end + 1), size);
            }
        }
        lines.add(printed.substring(start));
        return lines;
    }

    /** Cut short with an ellipsis if it is wider than the room. */
    String fitted(String text, double size, double room) {
        return width(text, size) <= room
                ? text
                : wrapped(text, size, room - size).get(0) + "…";
    }
}
