package burin.lab;

import java.nio.file.Path;
import java.util.List;

/**
 * A kind of experiment. The form, the command, seeds, sweeps, records and exports are all made from this description,
 * so a new study needs nothing else but its texts for the window.
 */
public interface Study {
    /** The name of its command. */
    String name();

    /** One sentence for the command's help. */
    String purpose();

    /** Its own; the lab adds those for seeds. */
    List<Parameter> parameters();

    /** Fills an empty folder with simulated data, the same each time, and returns what stands in for {@code --data}. */
    default Path writeSample(Path folder) {
        return folder;
    }

    /**
     * Reads all the data and settles the splits. Equal arguments and data must give an equal experiment in every process.
     *
     * @throws InputException if the data or the arguments cannot be used
     */
    Experiment prepare(Arguments arguments);
}
