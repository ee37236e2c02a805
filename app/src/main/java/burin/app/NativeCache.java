package burin.app;

import java.io.File;
import java.util.List;

/**
 * The one folder into which the libraries unpack their native code. Their own choices are the temporary folder, from
 * which some systems run nothing, and the home folder, which Windows copies to a server at each log-off.
 */
final class NativeCache {
    private static final List<String> PROPERTIES =
            List.of("org.bytedeco.javacpp.cachedir", "javafx.cachedir", "org.sqlite.tmpdir", "jna.tmpdir");

    private NativeCache() {}

    /** Where the folder cannot be written, the libraries keep their own choices. */
    static void use() {
        boolean windows = File.separatorChar == '\\';
        var named = System.getenv().getOrDefault(windows ? "LOCALAPPDATA" : "XDG_CACHE_HOME", "");
        var caches = named.isBlank() ? new File(System.getProperty("user.home"), ".cache") : new File(named);
        var folder = new File(caches, "burin-natives");
        if ((folder.mkdirs() || folder.isDirectory()) && folder.canWrite()) {
            for (var property : PROPERTIES) {
                System.getProperties().putIfAbsent(property, folder.getAbsolutePath());
            }
        }
    }
}
