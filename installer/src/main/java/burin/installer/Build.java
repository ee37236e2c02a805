package burin.installer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What is being built, and where its parts lie, seen from the project's root. */
record Build(String version, boolean cuda) {
    static final Path TARGET = Path.of("installer/target");
    static final Path APP = TARGET.resolve("gathered");
    static final Path JAR = APP.resolve("burin.jar");
    static final Path LIBRARIES = APP.resolve("lib");
    static final Path RUNTIME = TARGET.resolve("runtime");
    static final Path JAVA_OPTIONS = Path.of("app/java.options");
    static final Path LICENCE = Path.of("LICENSE");

    Path output(String ending) {
        return TARGET.resolve("burin-" + version + (cuda ? "-cuda-" : "-") + ending);
    }

    /** Makes the application's folder, which gets the name of its main launcher. */
    Path image(String name, Path icon, List<?> options) throws IOException, InterruptedException {
        jpackage("app-image", name, TARGET)
                .with("--input", APP, "--main-jar", JAR.getFileName(), "--runtime-image", RUNTIME, "--icon", icon)
                .with(options.toArray())
                .run();
        return TARGET.resolve(name);
    }

    Tool jpackage(String type, String name, Path destination) {
        return Tool.ofJdk("jpackage")
                .with("--type", type, "--name", name, "--dest", destination, "--app-version", version)
                .with("--vendor", "Burin", "--copyright", "The Burin authors")
                .with("--description", "Inspects gravure printing cylinders");
    }

    /** Packs the application's folder for the system's package manager. */
    Tool pack(String type, String name) {
        return jpackage(type, name, TARGET.resolve(type))
                .with("--app-image", TARGET.resolve(name), "--license-file", LICENCE);
    }

    /** Gives the package that jpackage has named its final name. */
    Path collect(String type, String platform) throws IOException {
        return Files.move(filesIn(TARGET.resolve(type), type).get(0), output(platform + "." + type));
    }

    static List<Path> filesIn(Path folder, String ending) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(
                            file -> Files.isRegularFile(file) && file.toString().endsWith(ending))
                    .sorted()
                    .toList();
        }
    }
}
