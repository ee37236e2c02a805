package burin.inspection;

import burin.domain.InputException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;

/** Turns any failure into one line for a person. Stack traces of our own faults go to a file. */
public record FaultLog(Path file) {
    public String explain(Throwable failure) {
        if (failure instanceof InputException) {
            return oneLine(String.valueOf(failure.getMessage()));
        }
        var trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        var remedy = failure instanceof OutOfMemoryError
                ? "Give it more memory, for example with BURIN_JAVA_OPTIONS=-Xmx4g."
                : "Try again, and report it if it happens again.";
        var line = "Burin failed (" + oneLine(failure.toString()) + "). " + remedy;
        try {
            Files.writeString(file, Instant.now() + " " + trace, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            return line + " Details are in " + file + ".";
        } catch (IOException e) {
            return line;
        }
    }

    private static String oneLine(String text) {
        return text.replaceAll("\\s*\\R\\s*", " ");
    }
}
