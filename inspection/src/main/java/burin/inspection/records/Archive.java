package burin.inspection.records;

import burin.domain.Codes;
import burin.domain.FileNames;
import burin.domain.InputException;
import burin.domain.WholeFile;
import burin.storage.Database;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/** A ZIP file whose last entry is a database, so that one which was cut short cannot pass for whole. */
enum Archive {
    BACKUP("burin.db"),
    BUNDLE("bundle.db");

    /** No name can lead out of the folder that it is unpacked in. */
    private static final Pattern FURTHER_FILE =
            Pattern.compile("(models|runs)(/(?!\\.\\.?(/|$))[^/\\\\:\\p{Cntrl}]+)+");

    private static final Pattern LEADS_OUT = Pattern.compile("(?s)([/\\\\]|\\w:).*|(.*[/\\\\])?\\.\\.([/\\\\].*)?");

    /** Burin stores without compressing, but somebody may have zipped the files again. */
    private static final long MOST_EXPANSION = 20;

    private static final long SPARE_BYTES = 16 << 20;
    private static final int BLOCK_BYTES = 1 << 16;

    private final String database;

    Archive(String database) {
        this.database = database;
    }

    Path databaseIn(Path folder) {
        return folder.resolve(database);
    }

    /** Refuses at once a name that could be one of the workspace's own files. */
    static void requireName(Path file) {
        if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".zip")) {
            throw new InputException(file + " is no name for a ZIP file. End it with .zip.");
        }
    }

    /** {@code files} lie within {@code root}. One that has gone meanwhile is left out. */
    void pack(Path file, Path root, List<Path> files, Path copy) {
        WholeFile.write(file, draft -> {
            try (var zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(draft)))) {
                // Nearly all of it is pictures and weights, which shrink no further.
                zip.setLevel(Deflater.NO_COMPRESSION);
                for (var further : files) {
                    var name = root.relativize(further)
                            .toString()
                            .replace(root.getFileSystem().getSeparator(), "/");
                    if (FURTHER_FILE.matcher(name).matches() && Files.exists(further)) {
                        add(zip, name, further);
                    }
                }
                add(zip, database, copy);
            }
        });
    }

    private static void add(ZipOutputStream zip, String name, Path file) throws IOException {
        zip.putNextEntry(new ZipEntry(name));
        Files.copy(file, zip);
    }

    /** Checks each entry against its checksum, and returns the database's file. */
    Path unpack(Path file, Path folder) throws IOException {
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            throw new InputException(file + " cannot be read. Check its name.");
        }
        long room = MOST_EXPANSION * Files.size(file) + SPARE_BYTES;
        try (var zip = new ZipInputStream(new BufferedInputStream(Files.newInputStream(file), BLOCK_BYTES))) {
            for (var entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                var name = entry.getName();
                if (LEADS_OUT.matcher(name).matches()) {
                    throw new ZipException("one of its entries points outside its folder");
                }
                boolean last = name.equals(database);
                if (!last && (this == BUNDLE || !FURTHER_FILE.matcher(name).matches())) {
                    break;
                }
                var target = folder;
                for (var part : name.split("/", -1)) {
                    target = FileNames.in(target, part);
                }
                long bytes = extract(zip, target, room);
                room -= bytes;
                if (last && bytes > 0) {
                    return target;
                }
            }
        } catch (ZipException
                | EOFException
                | FileAlreadyExistsException
                | IllegalArgumentException
                | InputException e) {
            throw damaged(file, e);
        }
        throw new InputException(
                file + " is no " + Codes.of(this) + " of Burin's, or only part of one. Choose another file.");
    }

    /** Returns how many bytes it wrote. */
    private static long extract(ZipInputStream zip, Path target, long room) throws IOException {
        Files.createDirectories(target.getParent());
        try (var written = FileChannel.open(target, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            var out = Channels.newOutputStream(written);
            var block = new byte[BLOCK_BYTES];
            for (int count = zip.readNBytes(block, 0, block.length);
                    count > 0;
                    count = zip.readNBytes(block, 0, block.length)) {
                if (written.position() > room) {
                    throw new ZipException("it unpacks to more than " + MOST_EXPANSION + " times its size");
                }
                out.write(block, 0, count);
            }
            written.force(true);
            return written.position();
        }
    }

    InputException damaged(Path file, Exception cause) {
        return new InputException(
                file + " cannot be used (" + cause.getMessage() + "). Copy it again, or choose another "
                        + Codes.of(this) + ".",
                cause);
    }

    /** Opens an unpacked database. Whatever is wrong with it is told as the archive's fault. */
    Database open(Path file, Path unpacked) {
        try {
            return Database.open(unpacked);
        } catch (InputException | IllegalStateException e) {
            throw new InputException(String.valueOf(e.getMessage()).replace(unpacked.toString(), file.toString()), e);
        }
    }
}
