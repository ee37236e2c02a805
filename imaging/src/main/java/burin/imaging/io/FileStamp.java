package burin.imaging.io;

import burin.domain.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;

/** A file's size and time of change when it was opened. */
record FileStamp(Path path, long size, FileTime modified) {
    static FileStamp of(Path path) throws IOException {
        var attributes = Files.readAttributes(path, BasicFileAttributes.class);
        return new FileStamp(path, attributes.size(), attributes.lastModifiedTime());
    }

    void requireUnchanged() {
        try {
            if (!equals(of(path))) {
                throw new InputException(path + " changed while it was read. Wait until it is fully written.");
            }
        } catch (NoSuchFileException moved) {
            // An open file that is moved or deleted keeps its contents.
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    InputException unreadable(IOException cause) {
        return new InputException(path + " can no longer be read. Check its disk or share, and try again.", cause);
    }
}
