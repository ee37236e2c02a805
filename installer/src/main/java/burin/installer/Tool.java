package burin.installer;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.stream.Stream;

/** One call of another program. */
final class Tool {
    private final ProcessBuilder builder = new ProcessBuilder().redirectError(ProcessBuilder.Redirect.INHERIT);

    Tool(Object program) {
        builder.command().add(program.toString());
    }

    /** From the JDK that runs this. */
    static Tool ofJdk(String name) {
        return new Tool(Path.of(System.getProperty("java.home"), "bin", name));
    }

    Tool with(Object... arguments) {
        Stream.of(arguments).map(Object::toString).forEach(builder.command()::add);
        return this;
    }

    Tool withVariable(String name, String value) {
        builder.environment().put(name, value);
        return this;
    }

    /** Returns what it printed, and throws if it failed. */
    String run() throws IOException, InterruptedException {
        var process = builder.start();
        var output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(String.join(" ", builder.command()) + " failed: " + output);
        }
        return output.strip();
    }
}
