package burin.app.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "confirm", description = "Make a correct cylinder's handedness and polarity those of its recipe.")
@SuppressWarnings("NullAway.Init")
final class ConfirmCommand implements Runnable {
    @ParentCommand
    BurinCommand burin;

    @Parameters(paramLabel = "CYLINDER", description = "A cylinder that you know is neither mirrored nor negative.")
    String cylinder;

    @Mixin
    Person person;

    @Override
    public void run() {
        var reviews = burin.workspace().reviews();
        var review = reviews.confirmOrientation(reviews.newest(cylinder), person.name);
        var presentation = review.inspection().compared().presentations().get(0);
        burin.err()
                .println("Recipe " + review.inspection().recipe().name() + " now expects "
                        + RecipeCommand.describe(presentation) + ".");
        burin.err().println(VerdictLine.of(review));
    }
}
