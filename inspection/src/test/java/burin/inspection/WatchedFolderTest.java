package burin.inspection;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WatchedFolderTest {
    private final Path job;
    private final Workspace workspace;
    private WatchedFolder watched;
    private Instant now = Instant.EPOCH;

    WatchedFolderTest(@TempDir Path folder) throws IOException {
        job = Files.createDirectories(folder.resolve("in/4711"));
        workspace = Workspace.open(folder.resolve("workspace"));
        restart();
    }

    @AfterEach
    void close() {
        workspace.close();
    }

    @Test
    void aJobWaitsUntilItIsCompleteAndHasStoppedGrowing() throws IOException {
        write("engraving.tif");
        assertEquals(0, afterQuiet().size());

        for (int i = 0; i < 5; i++) {
            write("scan.tif");
            now = now.plus(WatchedFolder.QUIET.minusSeconds(1));
            assertEquals(0, watched.arrivals(now).size());
        }
        write("scan-2.tif.part");
        assertEquals(0, afterQuiet().size());

        Files.move(job.resolve("scan-2.tif.part"), job.resolve("scan-2.tif"));
        assertEquals("4711", afterQuiet().get(0).job().cylinder());
        assertEquals(0, afterQuiet().size());
    }

    @Test
    void aRestartRepeatsOnlyUnfinishedJobsAndARescanComesAgain() throws IOException {
        write("engraving.tif");
        write("scan.tif");
        assertEquals(1, afterQuiet().size());

        restart();
        afterQuiet().get(0).done().run();

        restart();
        assertEquals(0, afterQuiet().size());
        write("scan.tif");
        assertEquals(1, afterQuiet().size());
    }

    private void restart() {
        watched = new WatchedFolder(job.getParent(), workspace.loadSettings());
    }

    private void write(String name) throws IOException {
        Files.writeString(job.resolve(name), "more", CREATE, APPEND);
    }

    private List<WatchedFolder.Arrival> afterQuiet() {
        assertEquals(List.of(), watched.arrivals(now));
        now = now.plus(WatchedFolder.QUIET);
        return watched.arrivals(now);
    }
}
