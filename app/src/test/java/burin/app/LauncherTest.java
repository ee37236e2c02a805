package burin.app;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the real script in a small project, with a Maven and a Java that only say how they were called. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(60)
class LauncherTest {
    private final Path root;
    private final Path tools;
    private final Path source;

    LauncherTest(@TempDir Path folder) throws IOException {
        root = Files.createDirectories(folder.resolve("my project"));
        tools = Files.createDirectories(folder.toRealPath().resolve("bin"));
        source = Files.createFile(
                Files.createDirectories(root.resolve("app/src/main")).resolve("A.java"));
        Files.createFile(root.resolve("pom.xml"));
        Files.createFile(root.resolve("app/pom.xml"));
        Files.copy(Path.of("../burin"), root.resolve("burin"));
        Files.copy(Path.of("java.sh"), root.resolve("app/java.sh"));
        tool("mvn", "echo build | tee -a builds; sleep 0.3; touch app/target/burin-app.jar; test ! -f broken");
        tool("java", "echo \"$PWD ${@: -1}\"; exit 3");
    }

    @Test
    void twoStartsBuildOnceAndPassOnArgumentsFolderAndStatus() throws Exception {
        for (var process : List.of(start(), start())) {
            assertEquals(
                    List.of(tools + " two words"), process.inputReader().lines().toList());
            assertEquals(3, process.waitFor());
        }
        start().waitFor();

        assertEquals(1, builds());
    }

    @Test
    void aDeletedOrChangedSourceIsBuilt() throws Exception {
        start().waitFor();
        var other = Files.move(source, source.resolveSibling("B.java"));
        start().waitFor();
        assertEquals(2, builds());

        Files.setLastModifiedTime(other, FileTime.from(Instant.now()));
        start().waitFor();
        assertEquals(3, builds());
    }

    @Test
    void aFailedBuildRunsNothingAndIsTriedAgain() throws Exception {
        Files.createFile(root.resolve("broken"));
        var failed = start();
        assertTrue(failed.inputReader().lines().findAny().isEmpty());
        assertEquals(1, failed.waitFor());

        Files.delete(root.resolve("broken"));
        assertEquals(3, start().waitFor());
    }

    private void tool(String name, String body) throws IOException {
        assertTrue(Files.writeString(tools.resolve(name), "#!/usr/bin/env bash\n" + body + "\n")
                .toFile()
                .setExecutable(true));
    }

    private Process start() throws IOException {
        var builder = new ProcessBuilder("bash", root.resolve("burin").toString(), "two words")
                .directory(tools.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().remove("JAVA_HOME");
        builder.environment().put("PATH", tools + ":" + System.getenv("PATH"));
        return builder.start();
    }

    private int builds() throws IOException {
        return Files.readAllLines(root.resolve("builds")).size();
    }
}
