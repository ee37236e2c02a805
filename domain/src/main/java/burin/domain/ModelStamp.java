package burin.domain;

import java.util.List;

/**
 * What an inspection remembers of the model that scored it.
 *
 * @param simulated whether the model was trained on simulated cylinders only
 * @param types the kinds of defect that it can name
 */
public record ModelStamp(String id, boolean simulated, List<String> types) {
    public ModelStamp {
        types = List.copyOf(types);
    }
}
