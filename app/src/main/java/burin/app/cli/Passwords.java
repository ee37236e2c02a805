package burin.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import burin.domain.InputException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Gets a password from a file, else from the terminal. It is never an argument, which other users could see. */
final class Passwords {
    private static final int LONGEST = 1000;

    private Passwords() {}

    /** Empty if there is neither a file nor a terminal. */
    @SuppressWarnings("SystemConsoleNull") // Burin runs on Java 17, where it is null without a terminal.
    static String read(@Nullable Path file, String prompt) {
        if (file == null) {
            var console = System.console();
            var typed = console == null ? null : console.readPassword("%s: ", prompt);
            return typed == null ? "" : new String(typed);
        }
        try (var in = Files.newInputStream(file)) {
            var text = UTF_8.newDecoder()
                    .decode(ByteBuffer.wrap(in.readNBytes(LONGEST)))
                    .toString();
            return text.replace("\uFEFF", "").strip().lines().findFirst().orElse("");
        } catch (IOException e) {
            throw new InputException(file + " cannot be read as UTF-8 text. Save the password as its first line.", e);
        }
    }
}
