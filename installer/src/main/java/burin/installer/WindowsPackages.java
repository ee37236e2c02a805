package burin.installer;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * An .msi that installs into {@code Program Files\Burin}, and the same folder as an archive. It offers no other
 * folder and no installation for one user: uninstalling empties the folder, and jpackage's place for one user is the
 * usual workspace.
 */
record WindowsPackages(Build build) implements Packages {
    /** Windows ignores letter case, so the window's launcher cannot be called Burin beside the console's. */
    private static final String NAME = "Burin Workstation";

    private static final String PLATFORM = "windows-x64";

    /** Lets a later version replace this one, so it never changes. */
    private static final String UPGRADE_CODE = "ecc160e2-7c74-466c-ad4b-c0720188b974";

    private static final String END_OF_PRODUCT = "</Product>";
    private static final Path RESOURCES = Path.of("installer/windows");
    private static final Path ICON = RESOURCES.resolve("burin.ico");

    @Override
    public Path image() throws IOException, InterruptedException {
        Files.copy(RESOURCES.resolve("archive-classes.cmd"), Build.APP.resolve("archive-classes.cmd"));
        var options = new ArrayList<>(List.of("--add-launcher", "burin=" + RESOURCES.resolve("console.properties")));
        options.addAll(List.of("--java-options", "-XX:SharedArchiveFile=$APPDIR/burin.jsa"));
        for (var line : Files.readAllLines(Build.JAVA_OPTIONS)) {
            if (line.startsWith("-")) {
                options.addAll(List.of("--java-options", line));
            }
        }
        return build.image(NAME, ICON, options);
    }

    @Override
    public Path archive() throws IOException, InterruptedException {
        var file = build.output(PLATFORM + ".zip");
        Tool.ofJdk("jar")
                .with("--create", "--no-manifest", "--file", file, "-C", Build.TARGET, NAME)
                .run();
        return file;
    }

    @Override
    public Path installer() throws IOException, InterruptedException {
        build.pack("msi", NAME)
                .with("--resource-dir", wixSource(), "--icon", ICON, "--install-dir", "Burin")
                .with("--win-menu", "--win-menu-group", "Burin", "--win-upgrade-uuid", UPGRADE_CODE)
                .run();
        return build.collect("msi", PLATFORM);
    }

    /** jpackage has no options for the PATH or for a last step, so they are added to a copy of its own WiX source. */
    private static Path wixSource() throws IOException {
        var source =
                Files.readString(Path.of(URI.create("jrt:/jdk.jpackage/jdk/jpackage/internal/resources/main.wxs")));
        if (!source.contains(END_OF_PRODUCT)) {
            throw new IOException("This JDK's main.wxs has no " + END_OF_PRODUCT + ". Build with JDK 17.");
        }
        var folder = Files.createDirectories(Build.TARGET.resolve("wix"));
        Files.writeString(
                folder.resolve("main.wxs"),
                source.replace(END_OF_PRODUCT, Files.readString(RESOURCES.resolve("additions.xml")) + END_OF_PRODUCT));
        return folder;
    }
}
