package burin.app.cli;

import burin.domain.InputException;
import burin.domain.Thresholds;
import burin.domain.learning.Trust;
import burin.inspection.learning.Trials;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(name = "trust", description = "Show or change the thresholds beyond which the active model decides alone.")
@SuppressWarnings("NullAway.Init")
final class TrustCommand implements Runnable {
    @ParentCommand
    BurinCommand burin;

    /** What thresholds are proposed from. */
    static final class Terms {
        @Option(names = "--check-cost", paramLabel = "COST", required = true, description = "Of judging one finding.")
        double check;

        @Option(names = "--miss-cost", paramLabel = "COST", required = true, description = "Of one missed defect.")
        double miss;

        @Option(names = "--audit", paramLabel = "PERCENT", description = "Of hidden findings. Default: 5.")
        double auditPercent = 100 * Thresholds.USUAL_AUDIT_SHARE;
    }

    private record Proposal(Trust trust, Thresholds thresholds) {}

    @Override
    public void run() {
        var learning = burin.workspace().learning();
        var active = learning.models().active();
        burin.out().println("Model " + active.model() + ": " + describe(active.thresholds()));
        var audited = learning.trials().audited(learning.models().get(active.model()));
        if (audited.cases() > 0) {
            burin.out().println("Defects among the audited findings: " + ModelsCommand.rate(audited));
        }
    }

    @Command(description = "Propose thresholds, and say what they would have done.")
    void propose(@Mixin Terms terms) {
        proposal(terms);
    }

    @Command(description = "Switch the proposed thresholds on.")
    void on(@Mixin Terms terms, @Mixin Person person) {
        var proposal = proposal(terms);
        burin.workspace().learning().models().trust(proposal.trust(), proposal.thresholds(), person.name);
        burin.err().println("The thresholds apply from the next inspection on.");
    }

    @Command(description = "Send every finding to a person again.")
    void off(@Mixin Person person) {
        burin.workspace().learning().models().distrust(person.name);
        run();
    }

    private Proposal proposal(Terms terms) {
        var costs = new Trust.Costs(terms.check, terms.miss);
        Trust trust;
        try (var progress = new ProgressLine(burin.err(), "findings")) {
            trust = burin.workspace().learning().trials().trust(progress);
        }
        if (trust.obstacle().isPresent()) {
            throw new InputException(Trials.explain(trust, trust.obstacle().get()));
        }
        var thresholds = trust.proposal(costs, terms.auditPercent / 100);
        var outcome = trust.outcome(thresholds);
        var out = burin.out();
        out.println("Proposal: " + describe(thresholds));
        out.printf(Locale.ROOT, "Findings left to people: %.1f %%%n", 100 * outcome.workload());
        out.println("Defects hidden: " + ModelsCommand.rate(outcome.hiddenDefects()));
        out.println("Harmless findings confirmed: " + ModelsCommand.rate(outcome.confirmedHarmless()));
        return new Proposal(trust, thresholds);
    }

    static String describe(@Nullable Thresholds thresholds) {
        return thresholds == null
                ? "every finding goes to a person"
                : String.format(
                        Locale.ROOT,
                        "hide below %.6f, confirm above %.6f, audit %.0f %%",
                        thresholds.hideBelow(),
                        thresholds.confirmAbove(),
                        100 * thresholds.auditShare());
    }
}
