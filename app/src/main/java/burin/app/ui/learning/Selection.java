package burin.app.ui.learning;

import burin.domain.learning.FindingKey;
import burin.domain.learning.Opinion;
import burin.domain.learning.Trial;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Findings that were chosen otherwise than by a filter.
 *
 * @param opinions of the model that they were chosen by, if any
 */
record Selection(String title, List<FindingKey> keys, Map<FindingKey, Opinion> opinions) {
    static Selection of(String title, List<Trial.Case> cases) {
        return new Selection(
                title,
                cases.stream().map(one -> one.judged().key()).toList(),
                cases.stream().collect(Collectors.toMap(one -> one.judged().key(), Trial.Case::opinion)));
    }
}
