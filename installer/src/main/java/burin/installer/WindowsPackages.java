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

    private static final String END_OF_FEATURE = "</Feature>";
    private static final String ON_THE_PATH = """
            <Component Id="BurinPath" Guid="90fbb4cf-bd30-4303-aa51-0a989bfd396c" Directory="INSTALLDIR" KeyPath="yes">
              <CreateFolder/>
              <Environment Id="BurinPath" Name="PATH" Value="[INSTALLDIR]" Action="set" Part="last" System="yes"/>
            </Component>
            """;

    @Override
    public Path image() throws IOException, InterruptedException {
        var options = new ArrayList<>(List.of("--add-launcher", "burin=installer/windows/console.properties"));
        for (var line : Files.readAllLines(Build.JAVA_OPTIONS)) {
            if (line.startsWith("-")) {
                options.addAll(List.of("--java-options", line));
            }
        }
        return build.image(NAME, Path.of("installer/windows/burin.ico"), options);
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
                .with("--resource-dir", wixSource(), "--icon", "installer/windows/burin.ico", "--install-dir", "Burin")
                .with("--win-menu", "--win-menu-group", "Burin", "--win-upgrade-uuid", UPGRADE_CODE)
                .run();
        return build.collect("msi", PLATFORM);
    }

    /** jpackage has no option for the PATH, so a copy of its own WiX source gets one more component. */
    private static Path wixSource() throws IOException {
        var source =
                Files.readString(Path.of(URI.create("jrt:/jdk.jpackage/jdk/jpackage/internal/resources/main.wxs")));
        if (!source.contains(END_OF_FEATURE)) {
            throw new IOException("This JDK's main.wxs has no " + END_OF_FEATURE + ". Build with JDK 17.");
        }
        var folder = Files.createDirectories(Build.TARGET.resolve("wix"));
        Files.writeString(folder.resolve("main.wxs"), source.replace(END_OF_FEATURE, ON_THE_PATH + END_OF_FEATURE));
        return folder;
    }
}
