package burin.domain;

import java.io.IOException;
import java.util.zip.ZipInputStream;

/** Reads archives whose entries are known in advance. */
public final class ZipEntries {
    private ZipEntries() {}

    /** The next entry, which must have this name and at most this size. Reading it to its end checks its CRC. */
    public static byte[] next(ZipInputStream zip, String name, int mostBytes) throws IOException {
        var entry = zip.getNextEntry();
        var bytes = zip.readNBytes(mostBytes);
        if (entry == null || !entry.getName().equals(name) || zip.read() >= 0) {
            throw new IOException("No usable " + name);
        }
        return bytes;
    }
}
