package burin.installer;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;

/** The part of this JDK that Burin needs. */
final class JavaRuntime {
    /** Found by name at run time, where jdeps cannot see it. */
    private static final String SERVICES = "jdk.localedata,jdk.zipfs";

    private JavaRuntime() {}

    static void link() throws IOException, InterruptedException {
        var used = Tool.ofJdk("jdeps")
                .with("-quiet", "--print-module-deps", "--ignore-missing-deps")
                .with("--multi-release", Runtime.version().feature())
                .with("--class-path", classPath(), Build.JAR)
                .run();
        // It keeps its java command, which starts training runs. Compressing its classes would slow every start.
        Tool.ofJdk("jlink")
                .with("--add-modules", used + "," + SERVICES, "--include-locales=en,de")
                .with("--no-header-files", "--no-man-pages", "--output", Build.RUNTIME)
                .run();
        new Tool(Build.RUNTIME.resolve("bin/java")).with("-Xshare:dump").run();
    }

    private static String classPath() throws IOException {
        return Build.filesIn(Build.LIBRARIES, ".jar").stream()
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator));
    }
}
