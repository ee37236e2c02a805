package burin.app.ui.quality;

import burin.app.ui.Choosers;
import burin.app.ui.Chores;
import burin.app.ui.Form;
import burin.app.ui.Parts;
import burin.app.ui.PathField;
import burin.app.ui.Station;
import burin.app.ui.Words;
import burin.domain.InputException;
import burin.domain.records.Merge;
import burin.inspection.Workspace;
import burin.inspection.records.Backups;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Optional;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Takes records out of the workspace and brings them back: backups, bundles and archived scans. */
final class TransferCards {
    private static final int RECENT_DAYS = 30;

    private final Station station;
    private final Words words;
    private final Workspace workspace;
    private final Chores chores;

    TransferCards(Station station, Chores chores) {
        this.station = station;
        this.chores = chores;
        words = station.words();
        workspace = station.workspace();
    }

    Node backups() {
        return Parts.card(
                words.get("records.backup"),
                Parts.paragraph(words.get("records.backupText"), "text-muted"),
                Parts.paragraph(workspace.folder().toString(), "text-bold"),
                Parts.row(
                        8,
                        Parts.button(words, "records.backUp", Feather.SAVE, this::backUp),
                        Parts.button(words, "records.restore", Feather.ROTATE_CCW, this::restore)));
    }

    Node bundles() {
        return Parts.card(
                words.get("records.bundles"),
                Parts.paragraph(words.get("records.bundlesText"), "text-muted"),
                Parts.row(
                        8,
                        Parts.button(
                                words,
                                "records.exportRecent",
                                Feather.UPLOAD,
                                () -> export(today().minusDays(RECENT_DAYS))),
                        Parts.button(words, "records.exportAll", Feather.UPLOAD, () -> export(null)),
                        Parts.button(words, "records.import", Feather.DOWNLOAD, this::merge)));
    }

    Node movedScans() {
        return Parts.card(
                words.get("records.moved"),
                Parts.paragraph(words.get("records.movedText"), "text-muted"),
                Parts.row(8, Parts.button(words, "records.relink", Feather.SEARCH, this::relink)));
    }

    private LocalDate today() {
        return LocalDate.now(words.zone());
    }

    private Optional<Path> target(String name) {
        return Choosers.target(station, "burin " + name + " " + today(), "zip");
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
                        station::tellSaved));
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
        var form = new Form()
                .add(words.get("records.backup"), file.node())
                .add(words.get("records.emptyFolder"), folder.node());
        station.sheets().fillIn(words, "records.restoreYes", "records.restoreYes", form.node(), () -> {
            var from = required(file);
            var to = required(folder);
            chores.start(
                    words.get("records.restoreYes"),
                    progress -> Backups.restore(from, to),
                    count -> station.sheets()
                            .inform(
                                    words,
                                    "records.restoreYes",
                                    words.get("records.restored", count, to, workspace.folder())));
        });
    }

    private void merge() {
        var file = PathField.forFile("bundle-file", words);
        var by = station.operator();
        var form = new Form().add(words.get("records.bundle"), file.node());
        station.sheets().fillIn(words, "records.importYes", "records.importYes", form.node(), () -> {
            var from = required(file);
            chores.start(
                    words.get("records.bundles"),
                    progress -> workspace.bundles().merge(from, by, progress),
                    added -> station.sheets().inform(words, "trace.merge", describe(added)));
        });
    }

    private void relink() {
        var folder = PathField.forFolder("relink-folder", words);
        var form = new Form().add(words.get("records.folder"), folder.node());
        station.sheets().fillIn(words, "records.moved", "records.relinkYes", form.node(), () -> {
            var archive = required(folder);
            chores.start(
                    words.get("records.moved"),
                    progress -> workspace.movedFiles().search(archive, progress),
                    found -> station.sheets()
                            .inform(
                                    words,
                                    "records.moved",
                                    words.get(
                                            "records.relinked", found.images(), found.matched(), found.unreadable())));
        });
    }

    private String describe(Merge added) {
        var counts = words.get("records.merged", added.inspections(), added.judgements(), added.signOffs());
        return added.disputed().isEmpty()
                ? counts
                : counts + "\n\n" + words.get("records.disputed", String.join(", ", added.disputed()));
    }

    private Path required(PathField field) {
        return field.path().orElseThrow(() -> new InputException(words.get("records.incomplete")));
    }
}
