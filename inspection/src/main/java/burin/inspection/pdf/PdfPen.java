package burin.inspection.pdf;

import burin.domain.plots.Pen;
import burin.domain.plots.Ramp;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Type;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSString;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.graphics.color.PDColorSpace;
import org.apache.pdfbox.pdmodel.graphics.color.PDDeviceGray;
import org.apache.pdfbox.pdmodel.graphics.color.PDDeviceRGB;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;
import org.apache.pdfbox.pdmodel.graphics.state.PDExtendedGraphicsState;
import org.apache.pdfbox.pdmodel.graphics.state.RenderingMode;
import org.apache.pdfbox.util.Matrix;
import org.jspecify.annotations.Nullable;

/** Draws on one A4 page, in hundredths of an inch from its top left corner. */
public final class PdfPen implements Pen {
    static final float POINTS = 0.72f;
    static final double WIDTH = PDRectangle.A4.getWidth() / POINTS;
    static final double HEIGHT = PDRectangle.A4.getHeight() / POINTS;

    /** Of a circle's radius, for the Bézier curve through a quarter of it. */
    private static final double HANDLE = 0.5523;

    private final PDDocument document;
    private final Lettering lettering;
    private final PDPageContentStream page;
    private final Map<Integer, PDExtendedGraphicsState> opacities = new HashMap<>();
    private int opacity = 255;

    @FunctionalInterface
    private interface Drawing {
        void draw() throws IOException;
    }

    PdfPen(PDDocument document, Lettering lettering) throws IOException {
        this.document = document;
        this.lettering = lettering;
        var sheet = new PDPage(PDRectangle.A4);
        document.addPage(sheet);
        page = new PDPageContentStream(document, sheet);
        page.transform(new Matrix(POINTS, 0, 0, -POINTS, 0, PDRectangle.A4.getHeight()));
        page.setLineJoinStyle(2);
    }

    @Override
    public void line(double[] x, double[] y, int colour, double width, boolean dashed) {
        paint(colour, () -> {
            page.setLineWidth((float) width);
            page.setLineDashPattern(dashed ? new float[] {DASH} : new float[0], 0);
            path(x, y);
            page.stroke();
        });
    }

    @Override
    public void area(double[] x, double[] y, int colour) {
        paint(colour, () -> {
            path(x, y);
            page.fill();
        });
    }

    private void path(double[] x, double[] y) throws IOException {
        page.moveTo((float) x[0], (float) y[0]);
        for (int index = 1; index < x.length; index++) {
            page.lineTo((float) x[index], (float) y[index]);
        }
    }

    @Override
    public void dot(double x, double y, double radius, int colour) {
        paint(colour, () -> {
            page.moveTo((float) (x + radius), (float) y);
            for (int quarter = 0; quarter < 4; quarter++) {
                double across = radius * Math.cos(quarter * Math.PI / 2);
                double down = radius * Math.sin(quarter * Math.PI / 2);
                page.curveTo(
                        (float) (x + across - HANDLE * down),
                        (float) (y + down + HANDLE * across),
                        (float) (x - down + HANDLE * across),
                        (float) (y + across + HANDLE * down),
                        (float) (x - down),
                        (float) (y + across));
            }
            page.fill();
        });
    }

    @Override
    public void text(String text, double x, double y, Type type) {
        if (text.isEmpty()) {
            return;
        }
        paint(type.colour(), () -> {
            double cos = Math.cos(Math.toRadians(type.degrees()));
            double sin = Math.sin(Math.toRadians(type.degrees()));
            double back = type.anchor() == 0 ? 0 : type.anchor() * lettering.width(text, type.size());
            if (type.bold()) {
                // The font has one weight, so bold text is outlined.
                page.setLineWidth((float) type.size() / 28);
                page.setLineDashPattern(new float[0], 0);
            }
            page.beginText();
            page.setFont(lettering.font(), (float) type.size());
            page.setRenderingMode(type.bold() ? RenderingMode.FILL_STROKE : RenderingMode.FILL);
            page.setTextMatrix(
                    new Matrix((float) cos, (float) -sin, (float) -sin, (float) -cos, (float) (x - back * cos), (float)
                            (y + back * sin)));
            page.showText(lettering.printable(text));
            page.endText();
        });
    }

    @Override
    public void picture(int[] pixels, int columns, Box box) {
        paint(-1, () -> {
            var packed = new ByteArrayOutputStream();
            try (var out = new DeflaterOutputStream(packed)) {
                out.write(rgb(pixels));
            }
            place(image(packed.toByteArray(), columns, pixels.length / columns, PDDeviceRGB.INSTANCE), box);
        });
    }

    /** A square of grey bytes in one zlib stream, which a PDF takes as it is. A ramp colours it. */
    public void packed(byte[] zlib, int side, @Nullable Ramp ramp, Box box) {
        paint(-1, () -> {
            var image = image(zlib, side, side, PDDeviceGray.INSTANCE);
            if (ramp != null) {
                var colours = new COSString(
                        rgb(IntStream.range(0, Ramp.LEVELS).map(ramp::at).toArray()));
                image.getCOSObject()
                        .setItem(
                                COSName.COLORSPACE,
                                new COSArray(List.of(
                                        COSName.INDEXED,
                                        COSName.DEVICERGB,
                                        COSInteger.get(Ramp.LEVELS - 1L),
                                        colours)));
            }
            place(image, box);
        });
    }

    private static byte[] rgb(int[] colours) {
        var bytes = new byte[3 * colours.length];
        for (int index = 0; index < bytes.length; index++) {
            bytes[index] = (byte) (colours[index / 3] >> (16 - 8 * (index % 3)));
        }
        return bytes;
    }

    private PDImageXObject image(byte[] zlib, int width, int height, PDColorSpace colours) throws IOException {
        return new PDImageXObject(
                document, new ByteArrayInputStream(zlib), COSName.FLATE_DECODE, width, height, 8, colours);
    }

    private void place(PDImageXObject image, Box box) throws IOException {
        page.drawImage(image, new Matrix((float) box.width(), 0, 0, (float) -box.height(), (float) box.x(), (float)
                box.bottom()));
    }

    private void paint(int colour, Drawing drawing) {
        try {
            if (colour >>> 24 != opacity) {
                opacity = colour >>> 24;
                page.setGraphicsStateParameters(opacities.computeIfAbsent(opacity, PdfPen::withOpacity));
            }
            float red = ((colour >> 16) & 0xff) / 255f;
            float green = ((colour >> 8) & 0xff) / 255f;
            float blue = (colour & 0xff) / 255f;
            page.setStrokingColor(red, green, blue);
            page.setNonStrokingColor(red, green, blue);
            drawing.draw();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static PDExtendedGraphicsState withOpacity(int opacity) {
        var state = new PDExtendedGraphicsState();
        state.setStrokingAlphaConstant(opacity / 255f);
        state.setNonStrokingAlphaConstant(opacity / 255f);
        return state;
    }

    void finish() throws IOException {
        page.close();
    }
}
