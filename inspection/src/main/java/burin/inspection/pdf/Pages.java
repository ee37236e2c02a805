package burin.inspection.pdf;

import burin.domain.plots.Palette;
import burin.domain.plots.Pen;
import burin.domain.plots.Plot;
import burin.domain.plots.PlotLayout;
import burin.domain.plots.Spot;
import burin.domain.plots.Table;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;

/** A document that is filled from the top down, and turns the page when something does not fit. */
public final class Pages {
    public static final int INK = 0xff1f2328;
    public static final int MUTED = 0xff59636e;
    public static final int RED = 0xffcf222e;
    public static final Pen.Type BODY = new Pen.Type(12, false, INK, 0, 0);
    public static final Pen.Type STRONG = new Pen.Type(12, true, INK, 0, 0);
    public static final Pen.Type SMALL = new Pen.Type(10.5, false, MUTED, 0, 0);
    public static final double MARGIN = 60;
    public static final double WIDTH = PdfPen.WIDTH - 2 * MARGIN;

    static final int RULE = 0xffd8dde3;
    static final double LEADING = 1.4;

    private static final double BOTTOM = PdfPen.HEIGHT - MARGIN - 10;
    private static final double NAMES = 150;

    private final PDDocument document;
    private final Lettering lettering;
    private final Locale locale;
    private final List<PdfPen> pens = new ArrayList<>();
    private double y = BOTTOM;

    private Pages(PDDocument document, Locale locale) throws IOException {
        this.document = document;
        this.locale = locale;
        lettering = new Lettering(document);
    }

    /** The title heads the first page, and stands at the foot of each with its number. */
    public static byte[] write(String title, Locale locale, Consumer<Pages> content) {
        try (var document = new PDDocument()) {
            var pages = new Pages(document, locale);
            pages.paragraph(title, new Pen.Type(22, true, INK, 0, 0));
            content.accept(pages);
            for (int index = 0; index < pages.pens.size(); index++) {
                var pen = pages.pens.get(index);
                pen.text(pages.lettering.fitted(title, SMALL.size(), WIDTH - NAMES), MARGIN, BOTTOM + 30, SMALL);
                pen.text(
                        "Burin · " + (index + 1) + " / " + pages.pens.size(),
                        MARGIN + WIDTH,
                        BOTTOM + 30,
                        SMALL.anchored(1));
                pen.finish();
            }
            document.getDocumentInformation().setTitle(title);
            document.getDocumentInformation().setCreator("Burin");
            document.getDocumentCatalog().setLanguage(locale.getLanguage());
            var bytes = new ByteArrayOutputStream();
            document.save(bytes, CompressParameters.NO_COMPRESSION);
            return bytes.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** That of the current page. */
    public PdfPen pen() {
        return pens.get(pens.size() - 1);
    }

    /** Takes a strip of the page, or of the next if this one is too full. */
    public Pen.Box take(double height) {
        keep(height);
        y += height;
        return new Pen.Box(MARGIN, y - height, WIDTH, height);
    }

    /** Leaves a gap, but never turns the page. */
    public void skip(double height) {
        y += height;
    }

    /** Turns the page unless it has this much room, and says whether it did. */
    boolean keep(double height) {
        if (height <= room()) {
            return false;
        }
        try {
            pens.add(new PdfPen(document, lettering));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        y = MARGIN;
        return true;
    }

    double room() {
        return BOTTOM - y;
    }

    /** It stays on one page with so much of what follows. */
    public void heading(String text, double following) {
        skip(16);
        keep(30 + following);
        paragraph(text, new Pen.Type(14.5, true, INK, 0, 0));
        skip(4);
    }

    public void paragraph(String text, Pen.Type type) {
        lettering.wrapped(text, type.size(), WIDTH).forEach(line -> line(line, type));
    }

    /** One line, cut short if need be. */
    public void line(String text, Pen.Type type) {
        text(text, take(LEADING * type.size()), type);
    }

    /** One line at the top of a box, cut short if need be. */
    public void text(String text, Pen.Box box, Pen.Type type) {
        pen().text(
                        lettering.fitted(text, type.size(), box.width() + 0.5),
                        box.x() + type.anchor() * box.width(),
                        box.y() + type.size(),
                        type);
    }

    /** A value beside its name. An empty one is left out. */
    public void fact(String name, String value) {
        if (!value.isEmpty()) {
            var lines = lettering.wrapped(value, BODY.size(), WIDTH - NAMES);
            for (int index = 0; index < lines.size(); index++) {
                var box = take(LEADING * BODY.size());
                text(
                        index == 0 ? name : "",
                        new Pen.Box(MARGIN, box.y(), NAMES - 8, box.height()),
                        BODY.coloured(MUTED));
                pen().text(lines.get(index), MARGIN + NAMES, box.y() + BODY.size(), BODY);
            }
            skip(1);
        }
    }

    /** White on a colour, so that it is the first thing read. */
    public void banner(String text, int colour) {
        skip(8);
        var box = take(36);
        pen().box(box, colour);
        text(text, new Pen.Box(MARGIN + 12, box.y() + 8, WIDTH - 24, 20), new Pen.Type(15, true, -1, 0, 0));
        skip(10);
    }

    public List<Spot> plot(Plot plot, double height) {
        var box = take(height);
        return PlotLayout.draw(
                plot, new Pen.Box(MARGIN - 10, box.y(), WIDTH + 20, height), Palette.LIGHT, locale, pen());
    }

    /** Under its title, and with its header again on each further page. */
    public void table(Table table) {
        heading(table.title(), Math.min(200, 50 + 20.0 * table.rows().size()));
        new TableLayout(this, lettering, table, locale).flow();
        if (!table.note().isEmpty()) {
            skip(4);
            paragraph(table.note(), SMALL);
        }
    }

    /** Sets as many rows as the page holds, in two columns if need be, above a last line. Returns how many. */
    public int squeeze(Table table) {
        return new TableLayout(this, lettering, table, locale).squeeze();
    }
}
