package burin.app.cli;

import burin.inspection.learning.Explanation;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "explain", description = "Write a finding's heatmap and each layer's feature maps as PNG files.")
@SuppressWarnings("NullAway.Init")
final class ExplainCommand implements Runnable {
    @ParentCommand
    BurinCommand burin;

    @Parameters(index = "0", paramLabel = "CYLINDER", description = "The cylinder's id.")
    String cylinder;

    @Parameters(index = "1", paramLabel = "FINDING", description = "The finding's id.")
    int number;

    @Option(names = "--out", paramLabel = "DIR", required = true, description = "Receives the pictures.")
    Path out;

    @Option(names = "--model", paramLabel = "MODEL", description = "Default: active.")
    String model = "active";

    @ArgGroup(exclusive = false)
    @Nullable
    Filter chosen;

    static final class Filter {
        @Option(names = "--layer", paramLabel = "N", required = true, description = "A convolution, from 1.")
        int layer;

        @Option(names = "--filter", paramLabel = "N", required = true, description = "Also write what excites it most.")
        int filter;
    }

    @Override
    public void run() {
        var learning = burin.workspace().learning();
        var stored = learning.labels().pictures(LabelsCommand.key(burin, cylinder, number));
        var name = ModelsCommand.named(burin, model).name();
        var explanation = new Explanation(learning.models(), name, stored.candidate());
        if (chosen != null) {
            explanation.writeFavouriteInput(chosen.layer, chosen.filter, out);
        }
        explanation.write(out);
        var finding = explanation.finding();
        burin.out()
                .printf(Locale.ROOT, "Model %s: probability %.3f, %s%n", name, finding.probability(), finding.type());
    }
}
