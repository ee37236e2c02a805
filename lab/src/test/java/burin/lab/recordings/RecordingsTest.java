package burin.lab.recordings;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import burin.domain.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import us.hebi.matlab.mat.format.Mat5;
import us.hebi.matlab.mat.types.MatFile;
import us.hebi.matlab.mat.types.Matrix;
import us.hebi.matlab.mat.types.Sinks;

class RecordingsTest {
    private static final int LENGTH = 4000;

    @TempDir
    Path folder;

    /** Its first sample is the mark. */
    private static Matrix signal(double mark) {
        var matrix = Mat5.newMatrix(LENGTH, 1);
        IntStream.range(0, LENGTH).forEach(index -> matrix.setDouble(index, mark + Math.sin(0.1 * index)));
        return matrix;
    }

    private Path save(String name, MatFile mat, int compression) throws IOException {
        try (var sink = Sinks.newStreamingFile(folder.resolve(name).toFile())) {
            Mat5.newWriter(sink).setDeflateLevel(compression).writeMat(mat);
        }
        return folder.resolve(name);
    }

    private Recordings read() {
        return Recordings.read(folder, (signal, file) -> signal.usable(List.of("1"), file));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 6})
    void cwruFilesNeedNoList(int compression) throws IOException {
        save(
                "99.mat",
                Mat5.newMatFile().addArray("X098_DE_time", signal(1)).addArray("X099_DE_time", signal(2)),
                compression);
        save(
                "174.mat",
                Mat5.newMatFile().addArray("X173_FE_time", signal(3)).addArray("X173_DE_time", signal(4)),
                compression);
        save(
                "106.MAT",
                Mat5.newMatFile().addArray("X106_DE_time", signal(5)).addArray("X106RPM", Mat5.newScalar(1772)),
                compression);

        var found = read();

        assertEquals(
                List.of(
                        "inner-07 1hp 12000.0 1772.0 5.0",
                        "inner-14 0hp 48000.0 0.0 4.0",
                        "normal 2hp 48000.0 0.0 2.0"),
                found.all().stream()
                        .map(one -> one.label() + " " + one.condition() + " "
                                + one.signal().rateHz() + " " + one.signal().rpm() + " "
                                + one.signal().samples(0)[0])
                        .toList());
        var unified = found.unified(found.lowestRateHz(), 1);
        assertEquals(
                List.of(4000, 1000, 1000),
                unified.all().stream().map(one -> one.signal().length()).toList());
        assertEquals(List.of("Resampled from 48000 to 12000 Hz: 2 of 3 recordings."), unified.notes());
    }

    @Test
    void paderbornsVibrationIsFoundInItsStruct() throws IOException {
        var channels = Mat5.newStruct(1, 2)
                .set("Name", 0, Mat5.newString("force"))
                .set("Data", 0, signal(1))
                .set("Name", 1, Mat5.newString("vibration_1"))
                .set("Data", 1, signal(2));
        save(
                "N15_M07_F10_KA01_1.mat",
                Mat5.newMatFile()
                        .addArray("N15_M07_F10_KA01_1", Mat5.newStruct().set("Y", channels)),
                6);

        var recording = read().all().get(0);

        assertEquals(
                List.of("outer", "N15_M07_F10", "KA01"),
                List.of(recording.label(), recording.condition(), recording.specimen()));
        assertEquals(64_000, recording.signal().rateHz());
        assertEquals(2, recording.signal().samples(0)[0]);
    }

    @Test
    void aTableAndAWavGiveTheirChannelsAndRates() throws IOException {
        Files.writeString(folder.resolve("a.csv"), "Rig 2\nTime (ms);Mic;Acc\n0;0,5;1\n0,125;-0,25;2\n0,25;0;1\n");
        Wav.write(folder.resolve("b.wav"), 8000, List.of(new float[] {0.5f, -0.25f, 0}, new float[] {0, 1, 0}));

        for (var name : List.of("a.csv", "b.wav")) {
            var signal = SignalFile.read(folder.resolve(name), "");
            assertEquals(8000, signal.rateHz());
            assertEquals(2, signal.channels().size());
            assertArrayEquals(new float[] {0.5f, -0.25f, 0}, signal.samples(0), 1e-4f);
        }
    }

    @Test
    void whatCannotBeUsedIsNamedAndSkipped() throws IOException {
        var good = Files.readAllBytes(save("good.mat", Mat5.newMatFile().addArray("x", signal(0)), 6));
        Files.write(folder.resolve("cut.mat"), Arrays.copyOf(good, good.length / 2));
        Files.writeString(folder.resolve("new.mat"), "MATLAB 7.3 MAT-file" + " ".repeat(600));
        save("gap.mat", Mat5.newMatFile().addArray("x", signal(Double.NaN)), 0);
        save("two.mat", Mat5.newMatFile().addArray("x", signal(0)).addArray("y", Mat5.newMatrix(99, 1)), 0);
        Files.writeString(folder.resolve("short.csv"), "1\n2\n1\n");
        Files.writeString(folder.resolve("flat.csv"), "1\n1\n1\n");
        Files.writeString(folder.resolve("unlisted.csv"), "1\n2\n1\n");
        Wav.write(folder.resolve("rate.wav"), 8000, List.of(new float[100]));
        Files.write(folder.resolve("cut.wav"), Arrays.copyOf(Files.readAllBytes(folder.resolve("rate.wav")), 144));
        var reasons = new TreeMap<>(Map.of(
                "cut.mat",
                "is damaged",
                "new.mat",
                "is a MAT 7.3",
                "gap.mat",
                "has values that are not numbers",
                "two.mat",
                "holds x, y",
                "short.csv",
                "is too short",
                "flat.csv",
                "is silent",
                "rate.wav",
                "says that it was sampled at 8000",
                "cut.wav",
                "is damaged",
                "gone.mat",
                "is missing"));
        Files.writeString(
                folder.resolve("Recordings.CSV"),
                "File;Label;Rate Hz\r\nGOOD.mat;a;12000\r\n"
                        + reasons.keySet().stream()
                                .map(name -> name + ";a;12000\r\n")
                                .collect(Collectors.joining()));

        var found = read().unified(12_000, 1024);

        assertEquals(
                List.of(folder.resolve("good.mat")),
                found.all().stream().map(Recording::file).toList());
        assertEquals(reasons.size() + 1, found.notes().size());
        assertTrue(found.notes().stream().anyMatch(note -> note.startsWith("Left out: unlisted.csv has no label")));
        reasons.forEach((name, reason) -> assertTrue(
                found.notes().stream()
                        .anyMatch(note -> note.startsWith("Skipped: " + folder.resolve(name) + " " + reason)),
                name));
    }

    @Test
    void aChangedByteInACompressedFileNeverChangesTheSamples() throws IOException {
        var file = save("a.mat", Mat5.newMatFile().addArray("x", signal(0)), 6);
        var bytes = Files.readAllBytes(file);
        var random = new Random(1);
        for (int attempt = 0; attempt < 50; attempt++) {
            var damaged = bytes.clone();
            damaged[random.nextInt(140, bytes.length)] ^= (byte) (1 << random.nextInt(8));
            Files.write(file, damaged);

            assertThrows(InputException.class, () -> SignalFile.read(file, ""));
        }
    }

    @Test
    void aWrittenListIsReadBack() {
        var listings = List.of(
                new Listing("a b/ä.wav", "=worn", "1,5 kW", "7", 51_200, "x", 1772.5),
                Listing.of("c.mat", "", "", "", 0));

        RecordingList.write(folder, listings);

        assertEquals(listings, RecordingList.read(folder));
    }
}
