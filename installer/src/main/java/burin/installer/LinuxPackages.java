package burin.installer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;

/** A .deb that installs into {@code /opt/burin}, and the same folder as an archive. */
record LinuxPackages(Build build) implements Packages {
    private static final String NAME = "burin";
    private static final Path RESOURCES = Path.of("installer/linux");
    private static final Path ICON = Path.of("app/src/main/resources/burin/app/ui/icon.png");
    private static final String PLATFORM = "linux-" + System.getProperty("os.arch");

    /** What the native code inside the jars needs. jpackage finds the runtime's needs by itself. */
    private static final String DEPENDENCIES =
            "libc6 (>= 2.35), libstdc++6 (>= 12), libgtk-3-0, libxtst6, fonts-dejavu-core";

    /** A script takes the place of jpackage's launcher, which cannot set the locale or the allocator's options. */
    @Override
    public Path image() throws IOException, InterruptedException {
        Files.copy(Path.of("app/java.sh"), Build.APP.resolve("java.sh"));
        var image = build.image(NAME, ICON, List.of());
        Files.copy(RESOURCES.resolve(NAME), image.resolve("bin").resolve(NAME), StandardCopyOption.REPLACE_EXISTING);
        return image;
    }

    @Override
    public Path archive() throws IOException, InterruptedException {
        var file = build.output(PLATFORM + ".tar.gz");
        new Tool("tar")
                .with("--owner=0", "--group=0", "-czf", file, "-C", Build.TARGET, NAME)
                .run();
        return file;
    }

    /** Nearly all of it is jars, on which the usual xz would spend minutes for little. */
    @Override
    public Path installer() throws IOException, InterruptedException {
        build.pack("deb", NAME)
                .with("--resource-dir", RESOURCES, "--icon", ICON, "--linux-shortcut")
                .with("--linux-app-category", "science", "--linux-package-deps", DEPENDENCIES)
                .with("--linux-app-release", build.cuda() ? "1+cuda" : "1")
                .withVariable("DPKG_DEB_COMPRESSOR_TYPE", "gzip")
                .withVariable("DPKG_DEB_COMPRESSOR_LEVEL", "6")
                .run();
        return build.collect("deb", PLATFORM);
    }
}
