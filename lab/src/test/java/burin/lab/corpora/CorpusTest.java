package burin.lab.corpora;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import burin.domain.Crops;
import burin.domain.InputException;
import burin.domain.Patch;
import burin.domain.Region;
import burin.domain.learning.DataSet;
import burin.domain.learning.Origin;
import burin.domain.learning.Part;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CorpusTest {
    @TempDir
    Path folder;

    /** Pictures of 2×3 whose last pixel is 51 times their label, which starts at 1 as EMNIST's letters do. */
    private void writeIdx(String prefix, String ending, int count) throws IOException {
        var images = ByteBuffer.allocate(16 + 6 * count)
                .putInt(0x803)
                .putInt(count)
                .putInt(2)
                .putInt(3);
        var labels = ByteBuffer.allocate(8 + count).putInt(0x801).putInt(count);
        for (int index = 0; index < count; index++) {
            images.put(new byte[5]).put((byte) (51 * (1 + index % 3)));
            labels.put((byte) (1 + index % 3));
        }
        for (var file : Map.of("-images-idx3-ubyte", images, "-labels-idx1-ubyte", labels)
                .entrySet()) {
            try (var plain = Files.newOutputStream(folder.resolve(prefix + file.getKey() + ending));
                    var stream = ending.isEmpty() ? plain : new GZIPOutputStream(plain)) {
                stream.write(file.getValue().array());
            }
        }
    }

    private static float[] values(Item item, int length) {
        var values = new float[length];
        item.write(values, 0);
        return values;
    }

    private static List<Integer> sizes(Corpus corpus) {
        return List.of(
                corpus.training().size(),
                corpus.validation().size(),
                corpus.test().size());
    }

    @Test
    void idxFilesKeepTheirTestPartAndTheirLabels() throws IOException {
        writeIdx("train", ".gz", 36);
        writeIdx("t10k", "", 9);

        var corpus = Corpus.read(folder, "");

        assertEquals(List.of(1, 2, 3), corpus.shape());
        assertEquals(List.of("1", "2", "3"), corpus.labels());
        assertEquals(List.of(30, 6, 9), sizes(corpus));
        corpus.training().forEach(item -> assertEquals(Integer.parseInt(item.label()) / 5f, values(item, 6)[5], 1e-6));
    }

    @Test
    void oneOfSeveralSetsIsChosenByItsFileAndADamagedOneIsRefused() throws IOException {
        writeIdx("emnist-letters-train", "", 36);
        writeIdx("emnist-letters-test", "", 9);
        writeIdx("emnist-digits-train", "", 18);
        var letters = folder.resolve("emnist-letters-train-images-idx3-ubyte");

        assertThrows(InputException.class, () -> Corpus.read(folder, ""));
        assertEquals(List.of(30, 6, 9), sizes(Corpus.read(letters, "")));
        Files.write(letters, Arrays.copyOf(Files.readAllBytes(letters), 100));
        assertThrows(InputException.class, () -> Corpus.read(letters, ""));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void cifarGivesItsFineLabelAndThreePlanes(int labelBytes) throws IOException {
        var records = ByteBuffer.allocate(24 * (3072 + labelBytes));
        for (int index = 0; index < 24; index++) {
            var pixels = new byte[3072];
            pixels[2048] = (byte) (255 * (index % 2));
            records.put(new byte[labelBytes - 1]).put((byte) (7 + index % 2)).put(pixels);
        }
        Files.write(folder.resolve("train.bin"), records.array());
        var test = Files.write(folder.resolve("test.bin"), records.array());

        var corpus = Corpus.read(folder, "");

        assertEquals(List.of(20, 4, 24), sizes(corpus));
        corpus.test().forEach(item -> assertEquals(Integer.parseInt(item.label()) - 7, values(item, 3072)[2048], 1e-6));
        Files.write(test, new byte[5000]);
        assertThrows(InputException.class, () -> Corpus.read(folder, ""));
    }

    @Test
    void aTableIsDividedByLabelWhateverItsSpellingAndItsRowNumbersAreNoInput() throws IOException {
        var clean = new StringBuilder("length,species\n");
        var saved = new StringBuilder("\uFEFFFlowers\n\nId;Species;Length;Remarks\n");
        for (int row = 0; row < 150; row++) {
            clean.append(row + ".5,kind" + row / 50 + "\n");
            saved.append(row + ";Kind" + row / 50 + ";" + row + ",5;checked\r\n");
        }

        var corpus = Corpus.read(Files.writeString(folder.resolve("clean.csv"), clean), "");

        assertEquals(List.of(87, 18, 45), sizes(corpus));
        assertEquals(
                15,
                corpus.test().stream()
                        .filter(item -> item.label().equals("kind2"))
                        .count());
        assertEquals(
                0,
                Stream.concat(corpus.training().stream(), corpus.validation().stream())
                        .mapToDouble(item -> values(item, 1)[0])
                        .sum(),
                1e-4);
        assertEquals(
                corpus.hash(),
                Corpus.read(Files.writeString(folder.resolve("saved.csv"), saved), "")
                        .hash());
        assertThrows(InputException.class, () -> Corpus.read(folder.resolve("clean.csv"), "length"));
        assertThrows(
                InputException.class,
                () -> Corpus.read(Files.writeString(folder.resolve("typo.csv"), clean + "1.5,kimd0\n"), ""));
    }

    @Test
    void cropsKeepTheirPartsAndShowTheDifferenceInTheMiddle() {
        var scan = new byte[104 * 104];
        scan[52 * 104 + 52] = 51;
        var crops = new Crops(
                new Region(0, 0, 104, 104),
                new Patch(104, 104, new byte[scan.length]),
                new Patch(104, 104, scan),
                null,
                1);
        var entries = IntStream.range(0, 7)
                .mapToObj(index -> new DataSet.Entry(
                        index % 2 == 0 ? "ok" : "hole", Part.values()[Math.max(0, index - 4)], new Origin("a", "a")))
                .toList();

        var corpus = new FrozenCrops("set", entries, position -> crops).corpus();

        assertEquals(List.of(5, 1, 1), sizes(corpus));
        var inputs = values(corpus.test().get(0), 3 * 48 * 48);
        assertArrayEquals(new float[] {0, 0.4f, 0}, Arrays.copyOfRange(inputs, 120 * 48 + 23, 120 * 48 + 26), 1e-6f);
    }
}
