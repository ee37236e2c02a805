package burin.app.ui.quality;

import burin.app.ui.Chores;
import burin.app.ui.Form;
import burin.app.ui.Jobs;
import burin.app.ui.Key;
import burin.app.ui.Parts;
import burin.app.ui.PathField;
import burin.app.ui.Screen;
import burin.app.ui.Station;
import burin.app.ui.Words;
import burin.app.ui.charts.ExportButton;
import burin.inspection.Workspace;
import burin.inspection.records.Backups;
import burin.inspection.records.Lock;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.PasswordField;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Backups, bundles, the lock and the cache. */
final class RecordsPage implements Screen {
    private final Station station;
    private final Words words;
    private final Workspace workspace;
    private final Chores chores;
    private final Label lockState = Parts.named("lock-state", Parts.paragraph("", "text-bold"));
    private final Label cacheState = Parts.named("cache-state", Parts.paragraph("", "text-bold"));
    private final TextField limit = Parts.named("cache-limit", new TextField());
    private final Button unlock;
    private final Node root;

    private record State(boolean locked, double megabytes, int limit) {}

    RecordsPage(Station station, Chores chores) {
        this.station = station;
        this.chores = chores;
        words = station.words();
        workspace = station.workspace();
        unlock = button("records.unlock", Feather.UNLOCK, () -> {
            var by = station.operator();
            change(() -> workspace.lock().remove(by));
        });
        limit.setPrefWidth(100);
        limit.setOnAction(event -> limitCache());
        var cards = Parts.styled(
                new VBox(
                        12,
                        card(
                                "records.backup",
                                Parts.paragraph(workspace.folder().toString(), "text-bold"),
                                button("records.backUp", Feather.SAVE, this::backUp),
                                button("records.restore", Feather.ROTATE_CCW, this::restore)),
                        Parts.card(
                                words.get("records.bundles"),
                                Parts.paragraph(words.get("records.bundlesText"), "text-muted"),
                                Parts.row(
                                        8,
                                        button(
                                                "records.exportRecent",
                                                Feather.UPLOAD,
                                                () -> export(LocalDate.now(words.zone())
                                                        .minusDays(30))),
                                        button("records.exportAll", Feather.UPLOAD, () -> export(null)),
                                        button("records.import", Feather.DOWNLOAD, this::merge))),
                        card(
                                "records.lock",
                                lockState,
                                button("records.setPassword", Feather.LOCK, this::askNewPassword),
                                unlock),
                        card(
                                "records.cache",
                                cacheState,
                                limit,
                                Parts.label("MB"),
                                button("records.limit", Feather.CHECK, this::limitCache),
                                button("records.clear", Feather.TRASH_2, () -> change(workspace.cache()::clear)))),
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

    private Button button(String name, Feather icon, Runnable action) {
        return Parts.named(name.replace('.', '-'), Parts.button(words.get(name), icon, action));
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

    private Optional<Path> target(String name) {
        return ExportButton.choose(station, "burin " + name + " " + LocalDate.now(words.zone()), "zip");
    }

    private void backUp() {
        var by = station.operator();
        target("backup")
                .ifPresent(file -> chores.start(
                        words.get("records.backup"),
                        progress -> {
                            workspace.backups().save(file, by);
                            return file;
                        },
                        saved -> station.notices().tell(words.get("chart.saved", saved))));
    }

    private void export(@Nullable LocalDate since) {
        target("bundle")
                .ifPresent(file -> chores.start(
                        words.get("records.bundles"),
                        progress -> workspace.bundles().save(file, since, progress),
                        count -> station.notices().tell(words.get("records.exported", file, count))));
    }

    private void restore() {
        var file = PathField.forFile("restore-file", words);
        var folder = PathField.forFolder("restore-folder", words);
        ask(
                "records.restoreYes",
                new Form()
                        .add(words.get("records.backup"), file.node())
                        .add(words.get("records.emptyFolder"), folder.node()),
                file.field(),
                () -> {
                    var from = file.path();
                    var to = folder.path();
                    if (from.isEmpty() || to.isEmpty()) {
                        return words.get("records.incomplete");
                    }
                    chores.start(
                            words.get("records.restoreYes"),
                            progress -> Backups.restore(from.get(), to.get()),
                            count -> report("records.restoreYes", words.get("records.restored", count, to.get())));
                    return "";
                });
    }

    private void merge() {
        var file = PathField.forFile("bundle-file", words);
        var by = station.operator();
        ask("records.importYes", new Form().add(words.get("records.bundle"), file.node()), file.field(), () -> {
            var from = file.path();
            if (from.isEmpty()) {
                return words.get("records.incomplete");
            }
            chores.start(
                    words.get("records.bundles"),
                    progress -> workspace.bundles().merge(from.get(), by, progress),
                    added -> report(
                            "trace.merge",
                            words.get("records.merged", added.inspections(), added.judgements(), added.signOffs())
                                    + (added.disputed().isEmpty()
                                            ? ""
                                            : "\n\n"
                                                    + words.get(
                                                            "records.disputed", String.join(", ", added.disputed())))));
            return "";
        });
    }

    private void askNewPassword() {
        var first = Parts.named("new-password", new PasswordField());
        var again = Parts.named("new-password-again", new PasswordField());
        var by = station.operator();
        ask(
                "records.setYes",
                new Form().add(words.get("records.newPassword"), first).add(words.get("records.again"), again),
                first,
                () -> {
                    var password = first.getText();
                    if (password.strip().length() < Lock.SHORTEST || !password.equals(again.getText())) {
                        return words.get("records.badPassword", Lock.SHORTEST);
                    }
                    change(() -> workspace.lock().set(password, by));
                    return "";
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

    /** {@code action} returns what is wrong with the form, or nothing once it has started the work. */
    private void ask(String yes, Form form, Node focus, Supplier<String> action) {
        var problem = Parts.paragraph("", "text-danger");
        var submit = Key.once(
                yes,
                words.get("cap.enter"),
                () -> {
                    problem.setText(action.get());
                    if (problem.getText().isEmpty()) {
                        station.sheets().close();
                    }
                },
                KeyCode.ENTER);
        var content = new VBox(10, form.node(), problem);
        content.setPrefWidth(600);
        station.sheets()
                .show(
                        words.get(yes),
                        content,
                        List.of(submit),
                        Parts.button(words.get("cancel"), station.sheets()::close),
                        Parts.styled(Parts.button(words.get(yes), submit), "accent"));
        focus.requestFocus();
    }

    /** Stays until it has been read. */
    private void report(String title, String text) {
        var back = station.sheets().interrupt();
        var paragraph = Parts.paragraph(text);
        paragraph.setPrefWidth(560);
        station.sheets()
                .show(
                        words.get(title),
                        paragraph,
                        List.of(Key.once("close", "Esc", back, KeyCode.ESCAPE)),
                        Parts.button(words.get("close"), back));
    }
}
