package burin.inference.runs;

import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** How to start this program once more. */
public final class ChildCommand {
    private static final Path NICE = Path.of("/usr/bin/nice");

    private ChildCommand() {}

    public static List<String> ofBurin(String... arguments) {
        return of("burin.app.Main", arguments);
    }

    /** With this process's Java, options and class path, and where the system allows, at a lower priority. */
    public static List<String> of(String mainClass, String... arguments) {
        var command = new ArrayList<String>();
        if (Files.isExecutable(NICE)) {
            command.add(NICE.toString());
        }

        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(option -> !option.startsWith("-agentlib") && !option.startsWith("-javaagent"))
                .forEach(command::add);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), mainClass));
        command.addAll(List.of(arguments));
        return command;
    }
}
