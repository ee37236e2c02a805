package burin.domain;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an inspection remembers of the model that scored it.
 *
 * @param simulated whether the model was trained on simulated cylinders only
 * @param types the kinds of defect that it can name
 * @param thresholds null if every finding went to a person
 */
public record ModelStamp(
        String id,
        boolean simulated,
        List<String> types,
        @Nullable Thresholds thresholds) {
    public ModelStamp {
        types = List.copyOf(types);
    }

    public ModelStamp(String id, boolean simulated, List<String> types) {
        this(id, simulated, types, null);
    }
}
