package burin.app.cli;

import burin.domain.InputException;
import burin.domain.Review;
import burin.domain.records.Edition;
import burin.domain.records.StoredSignOff;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "report",
        description = "Save a cylinder's report as PDF, XLSX or CSV. Once it is signed off, that is the stored one.")
@SuppressWarnings("NullAway.Init")
final class ReportCommand implements Runnable {
    @ParentCommand
    BurinCommand burin;

    @Parameters(paramLabel = "CYLINDER", description = "The cylinder's id.")
    String cylinder;

    @Option(names = "--out", paramLabel = "FILE", required = true, description = ".pdf, .xlsx or .csv.")
    Path out;

    @Option(
            names = "--edition",
            paramLabel = "EDITION",
            description = "full; customer, without staff names; or repair, one page.")
    Edition edition = Edition.FULL;

    @ArgGroup
    State state = new State();

    @Mixin
    Language language;

    @Mixin
    Person person;

    /** Which state of the cylinder is reported. */
    static final class State {
        @Option(names = "--current", description = "Make it anew, as the cylinder stands now.")
        boolean current;

        @Option(
                names = "--sign-off",
                paramLabel = "N",
                description = "That of the cylinder's Nth sign-off, as \"burin trace\" numbers them.")
        @Nullable
        Integer signOff;
    }

    @Override
    public void run() {
        var review = burin.workspace().reviews().newest(cylinder);
        var reports = burin.workspace().reports();
        var signOff = chosen(reports.signOffs(cylinder), review);
        if (signOff.isEmpty()) {
            reports.saveCurrent(review.id(), edition, language.terms(), out, person.name);
            return;
        }
        reports.saveSigned(signOff.get(), edition, out, person.name);
        var signature = signOff.get().signOff().signature();
        burin.err()
                .println(out + " is the report as it was signed off by "
                        + language.terms().signature(signature) + ".");
        if (signOff.get().inspection() != review.id() || reports.overtaken(signOff.get())) {
            burin.err().println("Since then: " + VerdictLine.of(review) + ". --current reports that.");
        }
    }

    private Optional<StoredSignOff> chosen(List<StoredSignOff> signOffs, Review review) {
        var number = state.signOff;
        if (number == null) {
            return signOffs.stream()
                    .filter(one -> !state.current && one.inspection() == review.id())
                    .reduce((older, newer) -> newer);
        }
        if (number < 1 || number > signOffs.size()) {
            throw new InputException(
                    "Cylinder " + cylinder + " has no sign-off " + number + ". \"burin trace\" lists its sign-offs.");
        }
        return Optional.of(signOffs.get(number - 1));
    }
}
