package burin.imaging.io;

import burin.domain.Progress;
import burin.domain.Region;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/** Writes an image as 8-bit grey PNG, band by band. */
final class PngWriter {
    private static final int CHUNK_BYTES = 1 << 16;

    private final DataOutputStream output;

    PngWriter(OutputStream output) {
        this.output = new DataOutputStream(new BufferedOutputStream(output));
    }

    void write(TiledImage image, Progress progress) throws IOException {
        output.writeLong(PngChunks.SIGNATURE);
        chunk(
                "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(image.width())
                        .putInt(image.height())
                        .put((byte) 8)
                        .array());
        if (image.resolution().isPresent()) {
            var resolution = image.resolution().get();
            chunk(
                    "pHYs",
                    ByteBuffer.allocate(9)
                            .putInt((int) Math.round(resolution.xPerMm() * 1000))
                            .putInt((int) Math.round(resolution.yPerMm() * 1000))
                            .put((byte) 1)
                            .array());
        }
        var deflater = new Deflater(Deflater.BEST_SPEED);
        try (var pixels = new DeflaterOutputStream(
                new BufferedOutputStream(new PixelChunks(), CHUNK_BYTES), deflater, CHUNK_BYTES)) {
            for (int top = 0; top < image.height(); top += BandPlane.BAND_ROWS) {
                int rows = Math.min(BandPlane.BAND_ROWS, image.height() - top);
                // The column left of the image makes room for each row's filter type, which is none.
                var band = image.read(0, new Region(-1, top, image.width() + 1, rows))
                        .pixels();
                for (int row = 0; row < rows; row++) {
                    band[row * (image.width() + 1)] = 0;
                }
                pixels.write(band);
                progress.report(Progress.Stage.SAVING, (double) (top + rows) / image.height());
            }
        } finally {
            deflater.end();
        }
        chunk("IEND", new byte[0]);
        output.flush();
    }

    private void chunk(String type, byte[] content) throws IOException {
        var name = type.getBytes(StandardCharsets.US_ASCII);
        var sum = new CRC32();
        sum.update(name);
        sum.update(content);
        output.writeInt(content.length);
        output.write(name);
        output.write(content);
        output.writeInt((int) sum.getValue());
    }

    private final class PixelChunks extends OutputStream {
        @Override
        public void write(int value) throws IOException {
            chunk("IDAT", new byte[] {(byte) value});
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            chunk("IDAT", Arrays.copyOfRange(bytes, offset, offset + length));
        }
    }
}
