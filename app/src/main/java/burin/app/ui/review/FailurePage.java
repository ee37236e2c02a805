package burin.app.ui.review;

import burin.app.ui.Key;
import burin.app.ui.Parts;
import burin.app.ui.Screen;
import burin.app.ui.Words;
import burin.domain.Review;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.kordamp.ikonli.feather.Feather;

/** Why a cylinder was not inspected, and the ways to try again. */
final class FailurePage implements Screen {
    private final List<Key> keys = new ArrayList<>();
    private final Node node;

    FailurePage(Words words, Review review, Navigation navigation, Runnable toMatching) {
        var inspection = review.inspection();
        if (!inspection.job().files().isEmpty()) {
            keys.add(Key.once(
                    "inspectAgain", KeyCode.I, () -> navigation.inspect().accept(inspection.job())));
        }
        // Matching points help only where the files could be read.
        if (!inspection.hashes().isEmpty()) {
            keys.add(Key.once("matching.give", KeyCode.P, toMatching));
        }
        var buttons = keys.stream()
                .map(key -> Parts.button(words.get(key.help()), key))
                .toArray(Node[]::new);
        node = Parts.named(
                "failure",
                Parts.message(
                        Feather.SLASH,
                        words.get("failure.title"),
                        words.translate(String.valueOf(inspection.failure())),
                        buttons));
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public List<Key> keys() {
        return keys;
    }
}
