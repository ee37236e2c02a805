package burin.inspection.reports;

import burin.domain.InputException;
import burin.domain.quality.Quality;
import burin.domain.quality.Scope;
import burin.storage.Database;
import burin.storage.DigestStore;
import burin.storage.InspectionStore;
import burin.storage.SummaryStore;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Makes the quality view for any scope. */
public final class Statistics {
    private final DigestStore digests;
    private final SummaryStore summaries;
    private final InspectionStore inspections;

    public Statistics(Database database) {
        digests = new DigestStore(database);
        summaries = new SummaryStore(database);
        inspections = new InspectionStore(database);
    }

    /** The scope may name its design by a cylinder that has it. */
    public QualityView view(Scope asked, Terms terms) {
        var scope = asked.design().isEmpty() ? asked : asked.ofDesign(design(asked.design()));
        return new QualityView(scope, new Quality(digests.passes(scope, terms.zone())), terms);
    }

    private String design(String name) {
        return summaries.history(name).stream()
                .map(summary -> inspections.load(summary.id()).inspection().design())
                .filter(hash -> !hash.isEmpty())
                .findFirst()
                .or(() -> Optional.of(name.toLowerCase(Locale.ROOT)).filter(hash -> hash.matches("[0-9a-f]{8,64}")))
                .orElseThrow(
                        () -> new InputException(
                                "\"" + name
                                        + "\" names no design. Give the number of an inspected cylinder, or at least 8 digits of an engraving file's SHA-256."));
    }

    public List<String> customers() {
        return digests.customers();
    }

    public List<String> engravers() {
        return digests.engravers();
    }
}
