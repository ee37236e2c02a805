package burin.installer;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Gathers the licences of everything in the jars, and refuses to go on while anything lacks one. */
final class Licences {
    private static final String APACHE = "Apache-2.0";
    private static final Pattern LICENCE_FILE =
            Pattern.compile("(?i).*/licenses/.*|.*/(licen[cs]e|notice|copying)[^/]*(?<!\\.class)");
    private static final Pattern NATIVE_OR_FONT = Pattern.compile(".*\\.(so(\\.\\d+)*|dll|dylib|jnilib|exe|ttf|otf)");

    /** In Maven's list: {@code (licence) Name (group:artifact:version - address)}. */
    private static final Pattern LIBRARY = Pattern.compile("\\([\\w.-]+:([\\w.-]+):([\\w.-]+) - ");

    private static final String INTRODUCTION = """
            Burin is under the Apache License 2.0. It comes with the work of others:

            libraries.txt  lists every Java library with the licence that its makers declare.
            jars           holds the licence and notice files that those libraries carry.
            texts          holds the licences named here and there.

            These parts have notices of their own.
            """;

    private final Path source;
    private final Path apache;
    private final Properties components = new Properties();

    /** {@code source} holds {@code components.properties} and the folder {@code texts}. */
    Licences(Path source, Path apache) throws IOException {
        this.source = source;
        this.apache = apache;
        try (var reader = Files.newBufferedReader(source.resolve("components.properties"))) {
            components.load(reader);
        }
    }

    /** {@code folder} already holds Maven's {@code libraries.txt}. */
    void write(List<Path> jars, Path folder) throws IOException {
        var declared = Files.readAllLines(folder.resolve("libraries.txt"));
        var names = new HashSet<String>();
        var needNotice = new TreeSet<String>();
        for (var jar : jars) {
            var name = jar.getFileName().toString();
            names.add(name);
            boolean carriesLicence = unpack(jar, folder.resolve("jars").resolve(name), needNotice);
            if (!carriesLicence && !name.startsWith("burin") && !offersApache(name, declared)) {
                needNotice.add(name);
            }
        }
        names.addAll(needNotice);

        var text = new StringBuilder(INTRODUCTION);
        var licences = new TreeSet<>(Set.of(APACHE));
        for (var component : componentNames()) {
            var files = Pattern.compile(value(component, "files")).asMatchPredicate();
            if (names.stream().anyMatch(files)) {
                needNotice.removeIf(files);
                var own = Pattern.compile(" ")
                        .splitAsStream(value(component, "licences"))
                        .filter(id -> !id.isEmpty())
                        .toList();
                licences.addAll(own);
                text.append('\n').append(value(component, "notice")).append('\n');
                own.forEach(id -> text.append("    texts/").append(id).append(".txt\n"));
            }
        }
        if (!needNotice.isEmpty()) {
            throw new IOException("No licence is known for " + needNotice + ". Add them to "
                    + source.resolve("components.properties") + ".");
        }
        for (var id : licences) {
            var file = "texts/" + id + ".txt";
            copy(id.equals(APACHE) ? apache : source.resolve(file), folder.resolve(file));
        }
        Files.writeString(folder.resolve("README.txt"), text);
    }

    /** Copies the jar's licence files and says whether it has any. Its native code and fonts are added to {@code parts}. */
    private static boolean unpack(Path jar, Path folder, Set<String> parts) throws IOException {
        try (var zip = FileSystems.newFileSystem(jar)) {
            for (var file : Build.filesIn(zip.getPath("/"), "")) {
                var name = file.getFileName().toString();
                if (NATIVE_OR_FONT.matcher(name).matches()) {
                    parts.add(name);
                } else if (LICENCE_FILE.matcher(file.toString()).matches()) {
                    copy(file, folder.resolve(name));
                }
            }
        }
        return Files.exists(folder);
    }

    private static boolean offersApache(String jar, List<String> declared) {
        return declared.stream()
                .filter(line -> line.contains("(" + APACHE + ")"))
                .flatMap(line -> LIBRARY.matcher(line).results())
                .anyMatch(library -> jar.startsWith(library.group(1) + "-" + library.group(2)));
    }

    private List<String> componentNames() {
        return components.stringPropertyNames().stream()
                .map(key -> key.substring(0, key.indexOf('.')))
                .distinct()
                .sorted()
                .toList();
    }

    private String value(String component, String aspect) {
        return Objects.requireNonNull(components.getProperty(component + "." + aspect), component + "." + aspect);
    }

    private static void copy(Path from, Path to) throws IOException {
        Files.createDirectories(to.getParent());
        Files.copy(from, to);
    }
}
