package burin.app.ui.shell;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import burin.app.ui.viewer.ImagePane;
import burin.domain.Region;
import burin.domain.Review;
import burin.inspection.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** The real window on a workspace, with a robot for an operator. */
final class Desk implements AutoCloseable {
    private static final int PATIENCE_SECONDS = 60;

    final FxRobot robot = new FxRobot();
    private final Path folder;
    private final List<Throwable> uncaught = new CopyOnWriteArrayList<>();
    private Workspace workspace;
    private Stage stage;
    private Shell shell;

    Desk(Path folder) throws TimeoutException {
        this.folder = folder;
        FxToolkit.registerPrimaryStage();
        try (var prepared = Workspace.open(folder)) {
            prepared.loadSettings().set("language", "en").run();
        }
        open();
    }

    private void open() {
        workspace = Workspace.open(folder);
        robot.interact(() -> {
            Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> uncaught.add(failure));
            stage = new Stage();
            shell = new Shell(workspace, workspace.loadSettings(), stage);
            stage.setX(0);
            stage.setY(0);
            stage.setWidth(1366);
            stage.setHeight(768);
            stage.show();
            stage.requestFocus();
        });
        robot.targetWindow(stage);
    }

    void restart() {
        close();
        open();
    }

    /** Also fails the test for any fault that the window met on the way. */
    @Override
    public void close() {
        robot.interact(() -> {
            shell.close();
            stage.hide();
        });
        workspace.close();
        assertEquals(List.of(), uncaught);
        assertFalse(Files.exists(workspace.faultLog().file()));
    }

    Workspace workspace() {
        return workspace;
    }

    Review stored(String cylinder) {
        return workspace.reviews().newest(cylinder);
    }

    void drop(Path... paths) {
        robot.interact(() -> shell.accept(List.of(paths)));
    }

    /** Presses keys together, then waits until a part of the window shows a text. */
    void press(String selector, String expected, KeyCode... keys) {
        robot.push(keys);
        await(selector, expected);
    }

    /** What the system sends while a key stays down. */
    void repeat(KeyCode key) {
        robot.interact(() -> stage.getScene()
                .getRoot()
                .fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, false, false, false, false)));
    }

    /** What a bar-code reader sends, with no pause between the characters. */
    void scan(String text) {
        robot.interact(() -> {
            for (var character : text.split("")) {
                var key = KeyCode.getKeyCode(character.toUpperCase(Locale.ROOT));
                for (var type : List.of(KeyEvent.KEY_PRESSED, KeyEvent.KEY_TYPED, KeyEvent.KEY_RELEASED)) {
                    var scene = stage.getScene();
                    Objects.requireNonNullElse(scene.getFocusOwner(), scene.getRoot())
                            .fireEvent(new KeyEvent(type, character, character, key, false, false, false, false));
                }
            }
        });
    }

    void write(String text) {
        robot.write(text, 0);
    }

    void await(String selector, String expected) {
        await(
                () -> (" " + text(selector) + " ").contains(" " + expected + " "),
                () -> selector + " shows \"" + text(selector) + "\", not " + expected);
    }

    void await(Callable<Boolean> condition, Callable<String> otherwise) {
        try {
            WaitForAsyncUtils.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS, condition);
        } catch (TimeoutException e) {
            throw new AssertionError(onWindowThread(otherwise) + "; faults: " + uncaught, e);
        }
    }

    /** Every visible text in the parts that the selector finds. */
    String text(String selector) {
        return onWindowThread(() -> stage.getScene().getRoot().lookupAll(selector).stream()
                .flatMap(part -> part.lookupAll("*").stream())
                .filter(node -> node instanceof Labeled && visible(node))
                .map(node -> Objects.toString(((Labeled) node).getText(), ""))
                .collect(Collectors.joining(" ")));
    }

    void awaitScans() {
        await(
                () -> onWindowThread(() -> stage.getScene().lookup(".image-status") != null)
                        && text(".image-status").isEmpty(),
                () -> text(".image-status"));
    }

    /** Where a pane shows a point of its surface. */
    Point2D onScreen(String selector, double x, double y) {
        return onWindowThread(() -> {
            // A pane that has just appeared has no size until the next frame.
            stage.getScene().getRoot().applyCss();
            stage.getScene().getRoot().layout();
            var pane = (ImagePane) stage.getScene().lookup(selector);
            return pane.localToScreen(
                    pane.projection().screenX(x), pane.projection().screenY(y));
        });
    }

    void drag(String selector, Region box) {
        robot.moveTo(onScreen(selector, box.x(), box.y())).drag().dropTo(onScreen(selector, box.right(), box.bottom()));
    }

    <T> T onWindowThread(Callable<T> work) {
        return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(work));
    }

    private static boolean visible(Node node) {
        return node == null || (node.isVisible() && visible(node.getParent()));
    }
}
