package burin.app.cli;

import burin.domain.Codes;
import burin.domain.SignOff;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "sign-off", description = "Release a cylinder whose verdict is ok, or send it to rework or remake.")
@SuppressWarnings("NullAway.Init")
final class SignOffCommand implements Runnable {
    @ParentCommand
    BurinCommand burin;

    @Parameters(index = "0", paramLabel = "CYLINDER", description = "The cylinder's id.")
    String cylinder;

    @Parameters(index = "1", paramLabel = "OUTCOME", description = "release, rework or remake.")
    SignOff.Outcome outcome;

    @Option(names = "--note", paramLabel = "TEXT", description = "Kept with the sign-off.")
    String note = "";

    @Mixin
    Person person;

    @Mixin
    Language language;

    @Override
    public void run() {
        var reviews = burin.workspace().reviews();
        reviews.signOff(reviews.newest(cylinder), outcome, note, person.name, language.terms());
        burin.err().println(cylinder + ": signed off for " + Codes.of(outcome) + " by " + person.name);
    }
}
