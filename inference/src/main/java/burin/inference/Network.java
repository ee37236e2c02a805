package burin.inference;

import burin.domain.Codes;
import burin.domain.InputException;
import java.util.Arrays;
import java.util.List;

/** The defect networks to choose from. */
public enum Network {
    /** Sees engraving, scan and difference, and names the defect's type. */
    LEAN,
    /** That of Villalba-Diez et al. (Sensors 2019), which sees the difference alone. */
    PAPER,
    PAPER_DROPOUT,
    PAPER_DEEP,
    PAPER_SHALLOW;

    private static final int BYTES_FOR_EXAMPLES = 480 << 20;

    public static List<String> ids() {
        return Arrays.stream(values()).map(Network::id).toList();
    }

    public static Network named(String id) {
        return Codes.parse(Network.class, id)
                .orElseThrow(() -> new InputException(
                        "There is no network \"" + id + "\". Choose " + String.join(", ", ids()) + "."));
    }

    /** The name on the card and the command line. */
    public String id() {
        return Codes.of(this);
    }

    /** As many as fit the launcher's heap. */
    public int mostExamples() {
        int side = architecture().side();
        return BYTES_FOR_EXAMPLES / (2 * side * side);
    }

    Architecture architecture() {
        return switch (this) {
            case LEAN -> new LeanNetwork();
            case PAPER -> new PaperNetwork(List.of(32, 64, 64, 32), false);
            case PAPER_DROPOUT -> new PaperNetwork(List.of(32, 64, 64, 32), true);
            case PAPER_DEEP -> new PaperNetwork(List.of(32, 64, 64, 64, 32), false);
            case PAPER_SHALLOW -> new PaperNetwork(List.of(32, 64, 32), false);
        };
    }

    Blueprint blueprint(int labels) {
        return new Blueprint(architecture(), labels);
    }
}
