package burin.lab;

import java.util.List;
import java.util.Map;

/** A study with its data and arguments. It falls into cases, each of which is run once for each seed: a trial. */
public interface Experiment {
    /** Starts the note on a file that should have been used and could not. */
    String SKIPPED = "Skipped: ";
    /** Changes whenever the data do. */
    String dataHash();

    /** How the data are divided, in a sentence. */
    String split();

    /** What a reader must know, such as the files that were skipped. */
    default List<String> notes() {
        return List.of();
    }

    /** Each case is named by its values, such as network and load. No trial may depend on another. */
    List<Map<String, String>> cases();

    /** Runs one trial, or goes on from its checkpoint. */
    Measurements run(Trial trial);

    /** Gets every trial, ordered by seed and then by case. */
    Report report(List<Outcome> outcomes);
}
