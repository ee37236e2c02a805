package burin.app.cli;

import static java.util.Objects.requireNonNullElse;

import burin.domain.Codes;
import burin.domain.Presentation;
import burin.domain.Recipe;
import burin.domain.Tolerances;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "recipe", description = "Print a recipe. With settings, create it or add a version.")
@SuppressWarnings("NullAway.Init")
final class RecipeCommand implements Runnable {
    @ParentCommand
    BurinCommand burin;

    @Parameters(paramLabel = "NAME", arity = "0..1", description = "Default: default.")
    String typedName = Recipe.DEFAULT_NAME;

    @Option(names = "--sensitivity", paramLabel = "FACTOR", description = "0.5 to 2; higher flags fainter differences.")
    @Nullable
    Double sensitivity;

    @Option(names = "--smallest-mm", paramLabel = "MM", description = "Smaller differences are not flagged.")
    @Nullable
    Double smallestMm;

    @Mixin
    Person person;

    @Override
    public void run() {
        var recipes = burin.workspace().recipes();
        var name = recipes.spelled(typedName);
        if (sensitivity != null || smallestMm != null) {
            var old = recipes.names().contains(name)
                    ? recipes.newest(name, "")
                    : new Recipe(name, 0, Tolerances.DEFAULT, null);
            recipes.save(
                    name,
                    requireNonNullElse(sensitivity, old.tolerances().sensitivity()),
                    requireNonNullElse(smallestMm, old.tolerances().smallestDefectMm()),
                    old.presentation(),
                    person.name);
        }
        var recipe = recipes.newest(name, "");
        var presentation = recipe.presentation();
        burin.out()
                .println(recipe.name() + ", version " + recipe.version() + ": sensitivity "
                        + recipe.tolerances().sensitivity()
                        + ", smallest defect " + recipe.tolerances().smallestDefectMm() + " mm, "
                        + (presentation == null ? "orientation unconfirmed" : describe(presentation)));
    }

    static String describe(Presentation presentation) {
        return (presentation.mirrored() ? "mirrored " : "unmirrored ") + Codes.of(presentation.polarity()) + " scans";
    }
}
