package burin.app.ui.queue;

import burin.app.ui.Choosers;
import burin.app.ui.Form;
import burin.app.ui.Jobs;
import burin.app.ui.Parts;
import burin.app.ui.PathField;
import burin.app.ui.Station;
import burin.app.ui.Words;
import burin.domain.InputException;
import burin.domain.Job;
import burin.domain.JobDetails;
import burin.domain.Shape;
import burin.inspection.JobFolder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;

/** Asks for a job's files and details. */
public final class JobSheet {
    private static final String LAST_RECIPE = "recipe";

    private final Station station;
    private final Words words;
    private final Consumer<Job> accepted;
    private final TextField cylinder = Parts.named("job-cylinder", new TextField());
    private final TextField order = Parts.named("job-order", new TextField());
    private final TextField customer = Parts.named("job-customer", new TextField());
    private final TextField colour = new TextField();
    private final TextField engraver = new TextField();
    private final RecipeChoice recipe;
    private final CheckBox flat;

    /** The engraving file, then the scans. */
    private final List<PathField> files = new ArrayList<>();

    public JobSheet(Station station, Consumer<Job> accepted) {
        this.station = station;
        this.accepted = accepted;
        words = station.words();
        flat = new CheckBox(words.get("job.flat"));
        recipe = new RecipeChoice(station, LAST_RECIPE);
    }

    /** Starts from files that were dropped on the window, if any. One that is named as an engraving comes first. */
    public void show(List<Path> dropped) {
        var sorted = dropped.stream()
                .sorted(Comparator.comparing(
                        file -> !String.valueOf(file.getFileName()).matches("(?i).*grav.*")))
                .toList();
        present(sorted);
    }

    private void present(List<Path> paths) {
        var form = new Form().add(words.get("queue.cylinder"), cylinder);
        files.clear();
        for (int i = 0; i < Math.max(3, paths.size()); i++) {
            var file = PathField.forFile("job-file-" + i, words);
            if (i < paths.size()) {
                file.set(paths.get(i));
            }
            file.field().setPromptText(i > 1 ? words.get("job.optional") : "");
            files.add(file);
            form.add(i == 0 ? words.get("job.engraving") : words.get("job.scan", i), file.node());
        }
        form.add(words.get("job.recipe"), recipe)
                .add("", flat)
                .add(words.get("job.order"), order)
                .add(words.get("job.customer"), customer)
                .add(words.get("job.colour"), colour)
                .add(words.get("job.engraver"), engraver);
        List.of(order, customer, colour, engraver).forEach(field -> field.setPromptText(words.get("job.optional")));
        station.sheets()
                .fillIn(
                        words,
                        "queue.new",
                        "job.inspect",
                        form.node(),
                        this::submit,
                        Parts.button(words.get("job.fromFolder"), this::fillFromFolder));
    }

    private void fillFromFolder() {
        var chosen = recipe.getValue();
        Choosers.folder(cylinder)
                .ifPresent(folder -> station.jobs()
                        .submit(
                                Jobs.Lane.SEARCH,
                                () -> new JobFolder(folder).read(Shape.CYLINDER, chosen),
                                this::fill));
    }

    private void fill(Job job) {
        cylinder.setText(job.cylinder());
        order.setText(job.details().order());
        customer.setText(job.details().customer());
        colour.setText(job.details().colour());
        engraver.setText(job.details().engraver());
        recipe.setValue(job.recipe());
        flat.setSelected(job.shape() == Shape.FLAT);
        present(job.files());
    }

    private void submit() {
        var paths = files.stream().flatMap(file -> file.path().stream()).toList();
        if (cylinder.getText().isBlank() || files.get(0).path().isEmpty() || paths.size() < 2) {
            throw new InputException(words.get("job.incomplete"));
        }
        var details = new JobDetails(
                order.getText().strip(),
                customer.getText().strip(),
                colour.getText().strip(),
                engraver.getText().strip());
        var shape = flat.isSelected() ? Shape.FLAT : Shape.CYLINDER;
        var job = new Job(cylinder.getText().strip(), paths, shape, details, recipe.getValue(), List.of());
        recipe.remember();

        accepted.accept(job);
    }
}
