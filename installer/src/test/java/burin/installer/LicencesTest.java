package burin.installer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LicencesTest {
    private final Path folder;
    private final Licences licences = new Licences(Path.of("licences"), Path.of("../LICENSE"));

    LicencesTest(@TempDir Path folder) throws IOException {
        this.folder = folder;
        Files.writeString(folder.resolve("libraries.txt"), """
                (Apache-2.0) Free (example:free:1.0 - no url defined)
                (MIT) Terse (example:terse:2.0 - no url defined)
                """);
    }

    @Test
    void noticesAndTextsFollowWhatTheJarsHold() throws IOException {
        licences.write(
                List.of(jar("free-1.0-linux.jar", "x/libgomp.so.1"), jar("terse-2.0.jar", "META-INF/LICENSE")), folder);

        var notices = Files.readString(folder.resolve("README.txt"));
        assertTrue(notices.contains("GCC's runtime libraries"));
        assertFalse(notices.contains("OpenBLAS"));
        assertTrue(Files.exists(folder.resolve("texts/GCC-exception-3.1.txt")));
        assertEquals("META-INF/LICENSE", Files.readString(folder.resolve("jars/terse-2.0.jar/LICENSE")));
    }

    @Test
    void unknownNativeCodeFontsAndLibrariesStopTheBuild() throws IOException {
        var jars = List.of(jar("free-1.0.jar", "x/libnew.so.3", "x/new.ttf"), jar("terse-2.0.jar", "x/License.class"));

        var refusal = assertThrows(IOException.class, () -> licences.write(jars, folder));

        assertTrue(refusal.getMessage().contains("[libnew.so.3, new.ttf, terse-2.0.jar]"), refusal.getMessage());
    }

    /** Each entry holds its own name. */
    private Path jar(String name, String... entries) throws IOException {
        var file = folder.resolve(name);
        try (var zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (var entry : entries) {
                zip.putNextEntry(new ZipEntry(entry));
                zip.write(entry.getBytes(StandardCharsets.UTF_8));
            }
        }
        return file;
    }
}
