package burin.domain;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** The digest that every Java runtime has. */
public final class Sha256 {
    private Sha256() {}

    public static MessageDigest start() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    /** A file's digest in hexadecimal. The heartbeat runs after each block, and may cancel. */
    public static String of(Path file, Runnable heartbeat) throws IOException {
        var digest = start();
        var block = new byte[1 << 20];
        try (var in = Files.newInputStream(file)) {
            for (int count = in.read(block); count >= 0; count = in.read(block)) {
                digest.update(block, 0, count);
                heartbeat.run();
            }
        }
        return HexFormat.of().formatHex(digest.digest());
    }
}
