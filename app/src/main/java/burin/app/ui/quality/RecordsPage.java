package burin.app.ui.quality;

import burin.app.ui.Chores;
import burin.app.ui.Form;
import burin.app.ui.Jobs;
import burin.app.ui.Parts;
import burin.app.ui.Screen;
import burin.app.ui.Station;
import burin.app.ui.Words;
import burin.domain.InputException;
import burin.inspection.Workspace;
import burin.inspection.records.Lock;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.PasswordField;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Backups, bundles, moved scans, the lock and the cache. */
final class RecordsPage implements Screen {
    private final Station station;
    private final Words words;
    private final Workspace workspace;

    private final Label lockState = Parts.named("lock-state", Parts.paragraph("", "text-bold"));
    private final Label cacheState = Parts.named("cache-state", Parts.paragraph("", "text-bold"));
    private final TextField limit = Parts.named("cache-limit", new TextField());
    private final Button unlock;
    private final Node root;

    private record State(boolean locked, double megabytes, int limit) {}

    RecordsPage(Station station, Chores chores) {
        this.station = station;

        words = station.words();
        workspace = station.workspace();
        unlock = Parts.button(words, "records.unlock", Feather.UNLOCK, () -> {
            var by = station.operator();
            change(() -> workspace.lock().remove(by));
        });
        limit.setPrefWidth(100);
        limit.setOnAction(event -> limitCache());
        var transfer = new TransferCards(station, chores);
        var cards = Parts.styled(
                new VBox(
                        12,
                        transfer.backups(),
                        transfer.bundles(),
                        transfer.movedScans(),
                        card(
                                "records.lock",
                                lockState,
                                Parts.button(words, "records.setPassword", Feather.LOCK, this::askNewPassword),
                                unlock),
                        card(
                                "records.cache",
                                cacheState,
                                limit,
                                Parts.label("MB"),
                                Parts.button(words, "records.limit", Feather.CHECK, this::limitCache),
                                Parts.button(
                                        words,
                                        "records.clear",
                                        Feather.TRASH_2,
                                        () -> change(workspace.cache()::clear)))),
                "padded");
        cards.setMaxWidth(1100);
        root = Parts.scrolling(new VBox(cards));
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public void shown() {
        station.jobs()
                .submit(
                        Jobs.Lane.QUALITY,
                        () -> new State(
                                workspace.lock().locked(),
                                workspace.cache().megabytes(),
                                workspace.cache().limitMegabytes()),
                        state -> {
                            lockState.setText(words.get(state.locked() ? "records.locked" : "records.unlocked"));
                            unlock.setDisable(!state.locked());
                            cacheState.setText(words.get("records.cacheSize", state.megabytes(), state.limit()));
                            limit.setText(Integer.toString(state.limit()));
                        });
    }

    private Node card(String name, Node state, Node... controls) {
        return Parts.card(
                words.get(name),
                Parts.paragraph(words.get(name + "Text"), "text-muted"),
                state,
                Parts.row(8, controls));
    }

    private void change(Runnable work) {
        station.jobs()
                .submit(
                        Jobs.Lane.QUALITY,
                        () -> {
                            work.run();
                            return true;
                        },
                        done -> shown());
    }

    private void askNewPassword() {
        var first = Parts.named("new-password", new PasswordField());
        var again = Parts.named("new-password-again", new PasswordField());
        var by = station.operator();
        var form = new Form().add(words.get("records.newPassword"), first).add(words.get("records.again"), again);
        station.sheets().fillIn(words, "records.setYes", "records.setYes", form.node(), () -> {
            var password = first.getText();
            if (password.strip().length() < Lock.SHORTEST || !password.equals(again.getText())) {
                throw new InputException(words.get("records.badPassword", Lock.SHORTEST));
            }
            change(() -> workspace.lock().set(password, by));
        });
    }

    private void limitCache() {
        var typed = limit.getText().strip();
        if (typed.matches("\\d{1,6}")) {
            change(() -> workspace.cache().setLimitMegabytes(Integer.parseInt(typed)));
        } else {
            station.notices().problem(words.get("records.wholeMegabytes"));
        }
    }
}
