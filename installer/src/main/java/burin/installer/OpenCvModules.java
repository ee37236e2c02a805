package burin.installer;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Takes out of OpenCV's native jar what Burin never calls. Among that are algorithms which OpenCV marks as non-free,
 * and trained data with terms of their own.
 */
final class OpenCvModules {
    private static final Pattern CALL = Pattern.compile("org/bytedeco/opencv/(?:global/)?opencv_([a-z0-9_]+)");
    private static final Pattern LIBRARY = Pattern.compile("(?:lib)?(?:jni)?opencv_(\\w+?)\\d*\\.(?:so.*|dll)");

    private OpenCvModules() {}

    static void dropUnused(List<Path> jars) throws IOException {
        var used = new HashSet<String>();
        for (var jar : named(jars, "burin.*")) {
            addCalled(jar, used);
        }
        for (var jar : named(jars, "opencv-.*-(linux|windows)-.*")) {
            keepOnly(used, jar);
        }
    }

    private static List<Path> named(List<Path> jars, String pattern) {
        return jars.stream()
                .filter(jar -> jar.getFileName().toString().matches(pattern))
                .toList();
    }

    private static void addCalled(Path jar, Set<String> modules) throws IOException {
        try (var zip = FileSystems.newFileSystem(jar)) {
            for (var file : Build.filesIn(zip.getPath("/"), ".class")) {
                CALL.matcher(Files.readString(file, StandardCharsets.ISO_8859_1))
                        .results()
                        .forEach(call -> modules.add(call.group(1)));
            }
        }
    }

    private static void keepOnly(Set<String> modules, Path jar) throws IOException {
        try (var zip = FileSystems.newFileSystem(jar)) {
            for (var file : Build.filesIn(zip.getPath("/org"), "")) {
                var library = LIBRARY.matcher(file.getFileName().toString());
                boolean called = library.matches() && modules.contains(library.group(1));
                if (!called && !file.toString().contains("/licenses/")) {
                    Files.delete(file);
                }
            }
        }
    }
}
