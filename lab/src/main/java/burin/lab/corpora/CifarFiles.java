package burin.lab.corpora;

import burin.domain.InputException;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The binary versions of CIFAR-10, and of CIFAR-100 with its fine labels. */
final class CifarFiles {
    private static final List<Integer> SHAPE = List.of(3, 32, 32);
    private static final int PIXELS = 3 * 32 * 32;

    private CifarFiles() {}

    static boolean resembles(Path file) {
        return Corpus.name(file).matches("[^.].*\\.bin");
    }

    /** Files with "test" in their name are the test part. */
    static Corpus read(Path path, List<Path> all) {
        var files = all.stream().filter(CifarFiles::resembles).toList();
        Corpus.requireRoom(
                path, files.stream().mapToDouble(file -> file.toFile().length()).sum());
        // A record starts with one label, or with a coarse and a fine one.
        int labelBytes = files.get(0).toFile().length() % (PIXELS + 1) == 0 ? 1 : 2;
        var training = new ArrayList<Item>();
        var test = new ArrayList<Item>();
        for (var file : files) {
            read(file, labelBytes, files.size() > 1 && Corpus.name(file).contains("test") ? test : training);
        }
        return Corpus.divided(path, Corpus.Kind.CIFAR, SHAPE, training, test);
    }

    private static void read(Path file, int labelBytes, List<Item> items) {
        try (var records = new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
            long length = Files.size(file);
            if (length == 0 || length % (PIXELS + labelBytes) != 0) {
                throw new IOException("No whole records");
            }
            for (long index = 0; index < length / (PIXELS + labelBytes); index++) {
                records.skipNBytes(labelBytes - 1);
                int label = records.readUnsignedByte();
                if (label >= (labelBytes == 1 ? 10 : 100)) {
                    throw new IOException("No such label");
                }
                items.add(new Item.Picture(Integer.toString(label), records.readNBytes(PIXELS), 0));
            }
        } catch (IOException e) {
            throw new InputException(
                    file + " is cut short, or not a file of the same CIFAR set as those beside it."
                            + " Copy the binary version again, into a folder of its own.",
                    e);
        }
    }
}
