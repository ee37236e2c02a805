package burin.lab.corpora;

import burin.domain.Folders;
import burin.domain.InputException;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.zip.GZIPInputStream;

/** MNIST, Fashion-MNIST and EMNIST, gzipped or not. */
final class IdxFiles {
    private static final String IMAGES = "[^.]*images[-.]idx3-ubyte(\\.gz)?";
    private static final int IMAGE_MAGIC = 0x803;
    private static final int LABEL_MAGIC = 0x801;
    private static final int LARGEST_SIDE = 1024;
    /** What Java adds to each picture. */
    private static final int OVERHEAD = 64;

    private IdxFiles() {}

    private record Pictures(List<Integer> shape, List<Item> items) {}

    static boolean resembles(Path file) {
        return Corpus.name(file).contains("-ubyte");
    }

    static Corpus read(Path path, List<Path> files) {
        var candidates = files.stream()
                .filter(file ->
                        Corpus.name(file).matches(IMAGES) && Corpus.name(file).contains("train"))
                .collect(Collectors.toMap(
                        file -> file.resolveSibling(key(file)), file -> file, (first, second) -> first));
        if (candidates.size() != 1) {
            throw new InputException(path + " holds " + candidates.size() + " files like train-images-idx3-ubyte."
                    + " Name the folder of one data set, or its file of training images.");
        }
        var images = candidates.values().iterator().next();
        var training = pictures(images, 0);
        var test = sibling(images, key(images).replace("train", "test"))
                .map(file -> pictures(
                        file,
                        (double) training.items().size()
                                * (training.shape().get(1) * training.shape().get(2) + OVERHEAD)))
                .orElse(new Pictures(training.shape(), List.of()));
        if (!test.shape().equals(training.shape())) {
            throw new InputException(path + " has test and training images of different sizes. Copy them again.");
        }
        return Corpus.divided(path, Corpus.Kind.IDX, training.shape(), training.items(), test.items());
    }

    /** A name without what differs between copies of a data set. */
    private static String key(Path file) {
        return Corpus.name(file).replace(".gz", "").replace(".idx", "-idx").replace("t10k", "test");
    }

    private static Optional<Path> sibling(Path file, String key) {
        return Folders.entries(file.resolveSibling(".").normalize()).stream()
                .filter(other -> key(other).equals(key) && Files.isRegularFile(other))
                .findFirst();
    }

    private static Pictures pictures(Path file, double bytesSoFar) {
        var labelFile = sibling(file, key(file).replace("images-idx3", "labels-idx1"))
                .orElseThrow(() -> new InputException(file + " has no file of labels beside it. Copy that too."));
        try (var images = open(file);
                var labels = open(labelFile)) {
            boolean known = images.readInt() == IMAGE_MAGIC && labels.readInt() == LABEL_MAGIC;
            int count = images.readInt();
            int height = images.readInt();
            int width = images.readInt();
            if (!known
                    || count < 1
                    || count != labels.readInt()
                    || Math.min(height, width) < 1
                    || Math.max(height, width) > LARGEST_SIDE) {
                throw new IOException("Not a matching pair of headers");
            }
            Corpus.requireRoom(file, bytesSoFar + (double) count * (height * width + OVERHEAD));
            var items = new ArrayList<Item>();
            for (int index = 0; index < count; index++) {
                var pixels = new byte[height * width];
                images.readFully(pixels);
                items.add(new Item.Picture(
                        Integer.toString(labels.readUnsignedByte()).intern(), pixels, 0));
            }
            // Reading to the end also checks a gzipped file's sum.
            if (images.read() >= 0 || labels.read() >= 0) {
                throw new IOException("Longer than its header says");
            }
            return new Pictures(List.of(1, height, width), items);
        } catch (IOException e) {
            throw new InputException(
                    file + " and " + labelFile.getFileName()
                            + " are damaged, cut short or do not belong together. Copy them again.",
                    e);
        }
    }

    private static DataInputStream open(Path file) throws IOException {
        var stream = Files.newInputStream(file);
        try {
            return new DataInputStream(new BufferedInputStream(
                    Corpus.name(file).endsWith(".gz") ? new GZIPInputStream(stream, 1 << 16) : stream));
        } catch (IOException e) {
            stream.close();
            throw e;
        }
    }
}
