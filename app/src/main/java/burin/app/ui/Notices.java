package burin.app.ui;

import javafx.animation.PauseTransition;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;

/** Messages in a corner of the window. They take no focus, so they never swallow an operator's key. */
public final class Notices {
    private static final int MOST = 3;

    private final VBox stack = Parts.styled(new VBox(), "notices");

    public Notices() {
        stack.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        stack.setPickOnBounds(false);
    }

    public Node node() {
        return stack;
    }

    /** Goes away by itself. */
    public void tell(String text) {
        stack.getChildren().removeIf(notice -> !isProblem(notice));
        var notice = add(text, Feather.INFO, "news");
        var pause = new PauseTransition(Duration.seconds(5));
        pause.setOnFinished(event -> stack.getChildren().remove(notice));
        pause.play();
    }

    /** Stays until it is dismissed. */
    public void problem(String text) {
        add(text, Feather.ALERT_OCTAGON, "problem");
    }

    public boolean hasProblems() {
        return stack.getChildren().stream().anyMatch(Notices::isProblem);
    }

    public void dismissProblems() {
        stack.getChildren().removeIf(Notices::isProblem);
    }

    private static boolean isProblem(Node notice) {
        return notice.getStyleClass().contains("problem");
    }

    private Node add(String text, Feather icon, String style) {
        stack.getChildren().removeIf(notice -> text.equals(notice.getUserData()));
        var message = Parts.paragraph(text);
        message.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(message, Priority.ALWAYS);
        var notice = Parts.styled(new HBox(Parts.icon(icon), message, Parts.icon(Feather.X)), "notice", style);
        notice.setAlignment(Pos.CENTER_LEFT);
        notice.setUserData(text);
        notice.setOnMouseClicked(event -> stack.getChildren().remove(notice));
        if (stack.getChildren().size() == MOST) {
            stack.getChildren().remove(0);
        }
        stack.getChildren().add(notice);
        return notice;
    }
}
