package burin.installer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Makes this system's packages of what Maven has gathered. It runs in the project's root. */
public final class Installer {
    private static final List<String> OPTIONS = List.of("--cuda", "--image");

    private Installer() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        var options = List.of(arguments);
        if (!OPTIONS.containsAll(options)) {
            System.err.println("The options are " + String.join(" and ", OPTIONS) + ".");
            System.exit(2);
        }
        var build = new Build(Installer.class.getPackage().getImplementationVersion(), options.contains("--cuda"));
        arrange(build);
        JavaRuntime.link();

        var packages = System.getProperty("os.name").startsWith("Windows")
                ? new WindowsPackages(build)
                : new LinuxPackages(build);
        System.out.println(packages.image());
        if (!options.contains("--image")) {
            System.out.println(packages.archive());
            System.out.println(packages.installer());
        }
    }

    /** Turns the gathered jars into the application's folder. */
    private static void arrange(Build build) throws IOException {
        Files.move(Build.LIBRARIES.resolve("burin-app-" + build.version() + ".jar"), Build.JAR);
        Files.copy(Build.JAVA_OPTIONS, Build.APP.resolve("java.options"));
        Files.copy(Build.LICENCE, Build.APP.resolve("LICENSE"));
        var jars = Build.filesIn(Build.APP, ".jar");
        OpenCvModules.dropUnused(jars);
        new Licences(Path.of("installer/licences"), Build.LICENCE).write(jars, Build.APP.resolve("licences"));

        var docs = Path.of("docs");
        for (var page : Build.filesIn(docs, "")) {
            var copy = Build.APP.resolve(page);
            Files.createDirectories(copy.getParent());
            Files.copy(page, copy);
        }
        Files.copy(Path.of("README.md"), Build.APP.resolve("README.md"));
    }
}
