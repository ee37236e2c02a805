package burin.sample;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import burin.domain.InputException;
import burin.domain.Progress;
import burin.domain.Resolution;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import javax.imageio.ImageIO;
import javax.imageio.plugins.tiff.TIFFDirectory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ImageFilesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void anyNumberOfThreadsWritesTheSameBytes(Subject subject) throws IOException {
        var job = SimulatedJob.seeded(11).withSubject(subject).withSize(700, 900);
        job.withThreads(1).writeImages(folder.resolve("one"), Progress.SILENT);
        job.withThreads(5).writeImages(folder.resolve("five"), Progress.SILENT);

        for (String name : List.of(SimulatedJob.ENGRAVING_FILE, "scan.tif")) {
            assertEquals(
                    -1,
                    Files.mismatch(
                            folder.resolve("one").resolve(name),
                            folder.resolve("five").resolve(name)));
        }
    }

    @ParameterizedTest
    @CsvSource({"8, true", "12, false", "16, true"})
    void depthAndCompressionKeepThePicture(int bits, boolean deflate) throws IOException {
        int[] plain = Jobs.scan(Jobs.plain(1).withDeflate(false), folder).samples();
        int[] stored = Jobs.scan(Jobs.plain(1).withScanBits(bits).withDeflate(deflate), folder)
                .samples();

        for (int i = 0; i < plain.length; i++) {
            assertEquals(plain[i], 255.0 * stored[i] / ((1 << bits) - 1), 0.55);
        }
    }

    @Test
    void colourScanHasThreeDifferentChannels() throws IOException {
        Picture scan = Jobs.scan(Jobs.plain(1).withColour(true).withScanBits(16), folder);

        assertEquals(
                3,
                Arrays.stream(scan.image().getRaster().getPixel(0, 0, (int[]) null))
                        .distinct()
                        .count());
    }

    @Test
    void ditheredFileKeepsTheMeanTone() throws IOException {
        var job = Jobs.plain(1).withSize(901, 600).withLayout(Layout.FULLY_COVERED);
        Picture tone = Jobs.engraving(job, folder);
        Picture dithered = Jobs.engraving(job.withFileTones(FileTones.DITHERED), folder);

        assertEquals(1, dithered.image().getColorModel().getPixelSize());
        assertEquals(
                Arrays.stream(tone.samples()).average().orElseThrow() / 255,
                Arrays.stream(dithered.samples()).average().orElseThrow(),
                0.01);
    }

    @Test
    void tagsStateUnequalResolutions() throws IOException {
        Jobs.plain(1)
                .withFileScale(2, 0.5)
                .withScanResolution(50)
                .withResolutionTags(ResolutionTags.PER_INCH, ResolutionTags.PER_CENTIMETRE)
                .writeImages(folder, Progress.SILENT);

        assertArrayEquals(new double[] {1800, 300, 2540, 635, 2}, sizeAndResolution(SimulatedJob.ENGRAVING_FILE));
        assertArrayEquals(new double[] {500, 500, 3}, Arrays.copyOfRange(sizeAndResolution("scan.tif"), 2, 5));
    }

    private double[] sizeAndResolution(String name) throws IOException {
        var reader = ImageIO.getImageReadersByFormatName("tiff").next();
        try (var input = ImageIO.createImageInputStream(folder.resolve(name).toFile())) {
            reader.setInput(input);
            var tags = TIFFDirectory.createFromMetadata(reader.getImageMetadata(0));
            return List.of(256, 257, 282, 283, 296).stream()
                    .mapToDouble(tag -> tags.getTIFFField(tag).getAsDouble(0))
                    .toArray();
        }
    }

    @Test
    void fileBeyondTheLimitIsBigTiff() throws IOException {
        var format = new TiffFormat(1, 33, 8, List.of(1f), false, ResolutionTags.ABSENT, new Resolution(1, 1));
        Path file = folder.resolve("big.tif");
        try (var channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            var tiff = new TiffFile(channel, format);
            tiff.addStrip(ByteBuffer.allocate(32));
            tiff.addStrip(ByteBuffer.wrap(new byte[] {77}));
            tiff.finish(0);
        }

        var bytes = ByteBuffer.wrap(Files.readAllBytes(file)).order(ByteOrder.LITTLE_ENDIAN);
        assertEquals(0x0008_002B_4949L, bytes.getLong(0));
        int stripOffsets = (int) bytes.getLong(8) + 8 + 5 * 20;
        assertEquals(16 << 16 | 273, bytes.getInt(stripOffsets));
        assertEquals(2, bytes.getLong(stripOffsets + 4));
        assertEquals(77, bytes.get((int) bytes.getLong((int) bytes.getLong(stripOffsets + 12) + 8)));
    }

    @Test
    void spoiledRecordingsAreBlurredBlankOrShort() throws IOException {
        var job = Jobs.congruent(1).withLayout(Layout.FULLY_COVERED).withCellPitch(9);
        Picture sharp = Jobs.scan(job, folder);
        Picture blurred = Jobs.scan(job.withBlurredRecording(0, 0.5, 0.8), folder);
        Picture blank = Jobs.scan(job.withBlankRecording(0), folder);

        assertEquals(sharp.sharpness(100), blurred.sharpness(100));
        assertTrue(blurred.sharpness(400) < sharp.sharpness(400) / 5);
        assertEquals(blank.sharpness(100), blank.sharpness(400));
        assertEquals(420, Jobs.scan(job.withShortRecording(0, 0.7), folder).height());
    }

    @Test
    void cancellingLeavesNoPartOfAFile() throws IOException {
        Progress cancel = (stage, fraction) -> {
            throw new CancellationException();
        };

        assertThrows(CancellationException.class, () -> Jobs.plain(1).writeImages(folder, cancel));
        try (var files = Files.list(folder)) {
            assertEquals(List.of(), files.toList());
        }
    }

    @Test
    void jobWithOneRecordingRemovesAnEarlierSecondScan() {
        Jobs.plain(1).withRecordings(2).writeImages(folder, Progress.SILENT);
        Jobs.plain(2).writeImages(folder, Progress.SILENT);

        assertTrue(Files.notExists(folder.resolve("scan-2.tif")));
    }

    @Test
    void unusableSizeOrFolderIsRefused() throws IOException {
        Path file = Files.createFile(folder.resolve("file"));

        assertThrows(InputException.class, () -> SimulatedJob.seeded(1).withSize(0, 500));
        assertThrows(InputException.class, () -> Jobs.plain(1).writeImages(file, Progress.SILENT));
    }
}
