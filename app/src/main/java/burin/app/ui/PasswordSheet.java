package burin.app.ui;

import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.PasswordField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;

/** Asks for the quality lead's password on behalf of one action, and then returns to whatever sheet was open. */
public final class PasswordSheet {
    private PasswordSheet() {}

    public static void ask(Station station, boolean wasWrong, Consumer<String> retry, Consumer<String> giveUp) {
        var words = station.words();
        var field = Parts.named("password", new PasswordField());
        var back = station.sheets().interrupt();
        Runnable cancel = () -> {
            back.run();
            giveUp.accept(words.get("lock.givenUp"));
        };
        var submit = Key.once(
                "lock.continue",
                words.get("cap.enter"),
                () -> {
                    if (!field.getText().isBlank()) {
                        back.run();
                        retry.accept(field.getText());
                    }
                },
                KeyCode.ENTER);
        var content = new VBox(12, Parts.paragraph(words.get("lock.ask")), field);
        if (wasWrong) {
            content.getChildren().add(Parts.paragraph(words.get("lock.wrong"), "text-danger"));
        }
        content.setPrefWidth(420);
        station.sheets()
                .show(
                        words.get("lock.title"),
                        content,
                        List.of(submit, Key.once("cancel", "Esc", cancel, KeyCode.ESCAPE)),
                        Parts.button(words.get("cancel"), cancel),
                        Parts.styled(Parts.button(words.get(submit.help()), submit), "accent"));
        field.requestFocus();
    }
}
