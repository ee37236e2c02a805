package burin.app.ui.review;

import burin.app.ui.Jobs;
import burin.app.ui.Station;
import burin.domain.Decision;
import burin.domain.Doubt;
import burin.domain.Finding;
import burin.domain.Judgement;
import burin.domain.Rescan;
import burin.domain.Review;
import burin.domain.Signature;
import burin.domain.StoredFinding;
import burin.inspection.Reviews;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/**
 * An operator's way through one inspection. The screen changes only after a decision is on the disk, and a decision
 * only ever applies to the finding whose pictures are on the screen.
 */
final class ReviewModel {
    private static final String BOOKMARK = "finding of ";

    private final Station station;
    private final Reviews reviews;
    private final StoredPictures pictures;
    private final SimpleObjectProperty<Review> review;
    private final SimpleObjectProperty<@Nullable Shown> shown = new SimpleObjectProperty<>();

    private final SimpleBooleanProperty listsHidden = new SimpleBooleanProperty();

    /** Each step holds the findings as they were before it. */
    private final Deque<List<StoredFinding>> undoable = new ArrayDeque<>();

    /** The number of the finding that is on the screen or on its way there; 0 for none. */
    private int wanted;

    private boolean saving;
    private Set<Integer> earlierDefects = Set.of();

    /** Belongs to the writing thread, so that each change builds on the one before, even if that is not shown yet. */
    private Review stored;

    /** The finding on the screen. */
    record Shown(int number, Finding pictures) {}

    ReviewModel(Station station, Review opened) {
        this.station = station;
        reviews = station.workspace().reviews();
        review = new SimpleObjectProperty<>(opened);
        stored = opened;
        pictures = new StoredPictures(station.jobs(), number -> reviews.pictures(opened, number));
        // The lane delivers this before any pictures.
        station.jobs()
                .submit(
                        Jobs.Lane.READ,
                        () -> reviews.rescan(opened)
                                .map(Rescan::remainingDefects)
                                .orElse(Set.of()),
                        numbers -> earlierDefects = numbers);
        int bookmark = Integer.parseInt(station.settings().get(BOOKMARK + opened.id(), "0"));
        opened.finding(bookmark)
                .or(() -> after(0, StoredFinding::open))
                .or(() -> after(0, finding -> true))
                .ifPresent(finding -> goTo(finding.number()));
    }

    Review review() {
        return review.get();
    }

    ReadOnlyObjectProperty<Review> reviewProperty() {
        return review;
    }

    ReadOnlyObjectProperty<@Nullable Shown> shown() {
        return shown;
    }

    /** Whether this spot was judged not OK in the cylinder's inspection before. */
    boolean wasDefect(StoredFinding finding) {
        return earlierDefects.contains(finding.number());
    }

    /** Without those that a threshold hides, unless the operator has asked for them. */
    List<StoredFinding> listed() {
        return review().findings().stream()
                .filter(finding -> listsHidden.get() || !finding.hidden())
                .toList();
    }

    ReadOnlyBooleanProperty listsHidden() {
        return listsHidden;
    }

    void toggleHidden() {
        listsHidden.set(!listsHidden.get());
    }

    Optional<StoredFinding> current() {
        return Optional.ofNullable(shown.get()).flatMap(now -> review().finding(now.number()));
    }

    void goTo(int number) {
        wanted = number;
        pictures.get(number, loaded -> {
            if (wanted == number) {
                shown.set(new Shown(number, loaded));
                station.remember(BOOKMARK + review().id(), Integer.toString(number));
                after(number, finding -> finding.standing() == null).ifPresent(next -> pictures.fetch(next.number()));
                after(number, finding -> true).ifPresent(next -> pictures.fetch(next.number()));
            }
        });
    }

    /** Moves along the list, stopping at its ends. */
    void step(int places) {
        var findings = listed();
        review().finding(wanted).filter(finding -> !findings.isEmpty()).ifPresent(finding -> {
            int index = Math.max(0, Math.min(findings.size() - 1, findings.indexOf(finding) + places));
            goTo(findings.get(index).number());
        });
    }

    void nextOpen() {
        after(wanted, StoredFinding::open).ifPresent(finding -> goTo(finding.number()));
    }

    /** Judges the finding on the screen, and goes on to the next unjudged one. */
    void judge(Decision decision) {
        settled()
                .ifPresent(finding ->
                        record(List.of(finding), List.of(judgement(finding, decision, finding.judgedType())), () -> {
                            if (wanted == finding.number()) {
                                nextUnjudged();
                            }
                        }));
    }

    void setType(String type) {
        settled()
                .ifPresent(finding ->
                        record(List.of(finding), List.of(judgement(finding, finding.decision(), type)), () -> {}));
    }

    /** Judges many findings as one step. */
    void clear(List<StoredFinding> findings) {
        var judgements = findings.stream()
                .map(finding -> judgement(finding, cleared(finding), finding.judgedType()))
                .toList();
        record(findings, judgements, () -> {
            if (current().filter(StoredFinding::open).isEmpty()) {
                nextUnjudged();
            }
        });
    }

    /** Dust where the other recording is clean, and OK elsewhere. */
    static Decision cleared(StoredFinding finding) {
        return finding.dust() ? Decision.DUST : Decision.OK;
    }

    /** Puts back what the last step changed, by judging again, and returns to it. */
    void undo() {
        var before = undoable.peek();
        if (before == null) {
            station.notices().tell(station.words().get("undo.nothing"));
            return;
        }
        var judgements = before.stream()
                .map(finding -> judgement(finding, finding.decision(), finding.judgedType()))
                .toList();
        save(of -> reviews.judge(of, judgements), () -> {
            undoable.pop();
            review().finding(before.get(0).number())
                    .or(() -> after(0, finding -> true))
                    .ifPresentOrElse(finding -> goTo(finding.number()), () -> shown.set(null));
        });
    }

    void mark(Finding finding) {
        var by = station.operator();
        station.jobs()
                .submit(
                        Jobs.Lane.WRITE,
                        () -> {
                            int number = reviews.mark(stored, finding, by);
                            return Map.entry(number, changed(this::loaded));
                        },
                        marked -> {
                            int number = marked.getKey();
                            review.set(marked.getValue());
                            undoable.push(List.of(
                                    new StoredFinding(number, finding.region(), 1, finding.type(), false, true, null)));
                            goTo(number);
                        });
    }

    void acknowledge(Doubt doubt) {
        var by = station.operator();
        save(of -> reviews.acknowledge(of, List.of(doubt), by), () -> {});
    }

    void confirmOrientation() {
        var by = station.operator();
        save(of -> reviews.confirmOrientation(of, by), () -> {});
    }

    /** Takes in what other programs have stored, after whatever is still being saved. */
    void reload(Runnable then) {
        station.jobs().submit(Jobs.Lane.WRITE, () -> changed(this::loaded), loaded -> {
            review.set(loaded);
            then.run();
        });
    }

    /** The finding on the screen, unless another is about to replace it. */
    private Optional<StoredFinding> settled() {
        return current().filter(finding -> finding.number() == wanted);
    }

    private void nextUnjudged() {
        after(wanted, finding -> finding.standing() == null).ifPresent(finding -> goTo(finding.number()));
    }

    /** The first match after a number, starting over at the top. */
    private Optional<StoredFinding> after(int number, Predicate<StoredFinding> match) {
        var findings = listed();
        return findings.stream()
                .filter(finding -> finding.number() > number && match.test(finding))
                .findFirst()
                .or(() -> findings.stream().filter(match).findFirst());
    }

    private Judgement judgement(StoredFinding finding, @Nullable Decision decision, @Nullable String type) {
        return new Judgement(finding.number(), decision, type, Signature.now(station.operator()));
    }

    private void record(List<StoredFinding> before, List<Judgement> judgements, Runnable then) {
        save(of -> reviews.judge(of, judgements), () -> {
            undoable.push(before);
            then.run();
        });
    }

    private Review changed(UnaryOperator<Review> change) {
        stored = change.apply(stored);
        return stored;
    }

    private Review loaded(Review earlier) {
        return reviews.load(earlier.id());
    }

    /** A key that comes during a save is dropped: it cannot be meant for a finding that nobody has seen yet. */
    private void save(UnaryOperator<Review> change, Runnable then) {
        if (saving) {
            return;
        }
        saving = true;
        station.jobs()
                .submit(
                        Jobs.Lane.WRITE,
                        () -> changed(change),
                        changed -> {
                            saving = false;
                            review.set(changed);
                            then.run();
                        },
                        problem -> {
                            saving = false;
                            station.notices().problem(station.words().get("review.notSaved", problem));
                        });
    }
}
