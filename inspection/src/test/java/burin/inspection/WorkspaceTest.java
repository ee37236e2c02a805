package burin.inspection;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class WorkspaceTest {
    private static final Path HOME = Path.of("home");

    @Test
    void eachPlatformHasItsPlaceUnlessTheVariableNamesOne() {
        assertEquals(
                Path.of("home/.local/share/burin"),
                Workspace.usualFolder(Map.of("BURIN_WORKSPACE", ""), "Linux", HOME));
        assertEquals(Path.of("data/burin"), Workspace.usualFolder(Map.of("XDG_DATA_HOME", "data"), "Linux", HOME));
        assertEquals(
                Path.of("local/Burin"), Workspace.usualFolder(Map.of("LOCALAPPDATA", "local"), "Windows 11", HOME));
        assertEquals(
                Path.of("home/Library/Application Support/Burin"), Workspace.usualFolder(Map.of(), "Mac OS X", HOME));
        assertEquals(Path.of("mine"), Workspace.usualFolder(Map.of("BURIN_WORKSPACE", "mine"), "Windows 11", HOME));
    }
}
