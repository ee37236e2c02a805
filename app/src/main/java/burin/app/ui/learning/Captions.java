package burin.app.ui.learning;

import burin.app.ui.Words;
import burin.domain.ModelCard;
import burin.domain.learning.KnownModel;
import burin.domain.learning.Rate;

/** How labels, models, rates and times read on these pages. */
final class Captions {
    private Captions() {}

    static String label(Words words, String label) {
        return label.equals(ModelCard.OK) ? words.get("Decision.ok") : words.type(label);
    }

    static String model(Words words, String name) {
        return name.equals(KnownModel.BUNDLED) ? words.get("models.bundled") : name;
    }

    static String network(Words words, String id) {
        return words.get("network." + id);
    }

    static String rate(Words words, Rate rate) {
        return rate.cases() == 0
                ? "–"
                : words.get(
                        "learn.rate",
                        100 * rate.share(),
                        100 * rate.low(),
                        100 * rate.high(),
                        rate.count(),
                        rate.cases());
    }

    static String duration(Words words, double seconds) {
        long whole = Math.round(seconds);
        return Double.isNaN(seconds) ? "–" : words.get("learn.duration", whole / 60, whole % 60);
    }
}
