package burin.domain;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FilesOnWindowsTest {
    @ParameterizedTest
    @ValueSource(strings = {"CON.json", "nul", "Com1 .json", "C:4711.json", "a?.json", "4711.", ".. ", "a\\b"})
    void namesThatWindowsTakesForSomethingElseAreRefusedOnlyThere(String name) {
        assertFalse(FileNames.allowed(name, true));
        assertTrue(FileNames.allowed(name, false));
    }

    @Test
    void noNameLeavesItsFolder() {
        assertTrue(FileNames.allowed("Console 4711 Süd..json", true));
        assertThrows(InputException.class, () -> FileNames.in(Path.of("out"), ".."));
        assertThrows(InputException.class, () -> FileNames.in(Path.of("out"), "a/b"));
    }

    @Test
    void replacingWaitsForAReaderToLetGo(@TempDir Path folder) throws IOException {
        var file = Files.writeString(folder.resolve("status.json"), "old");
        var attempts = new AtomicInteger();

        WholeFile.patiently(file, target -> {
            if (attempts.incrementAndGet() < 3) {
                throw new AccessDeniedException(target.toString());
            }
            Files.writeString(target, "new");
        });

        assertEquals("new", Files.readString(file));
    }
}
