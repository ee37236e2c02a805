package burin.app.cli;

import burin.app.studies.Studies;
import burin.domain.InputException;
import burin.lab.Arguments;
import burin.lab.Study;
import burin.lab.Sweep;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The command of one study, with an option for each of its parameters. */
final class StudyCommand implements Callable<Integer> {
    private final Study study;
    private final CommandSpec spec;

    /** Adds these commands to {@code lab}. */
    static final class ForEachStudy implements IModelTransformer {
        @Override
        public CommandSpec transform(CommandSpec lab) {
            Studies.lab().studies().forEach(study -> lab.addSubcommand(study.name(), new StudyCommand(study).spec));
            return lab;
        }
    }

    private StudyCommand(Study study) {
        this.study = study;
        spec = CommandSpec.wrapWithoutInspection(this);
        spec.usageMessage().description(study.purpose()).sortOptions(false).abbreviateSynopsis(true);
        spec.addOption(OptionSpec.builder("--out")
                .type(Path.class)
                .paramLabel("DIR")
                .required(true)
                .description("Where result.json, tables, plots and models go.")
                .build());
        for (var parameter : Arguments.parametersOf(study)) {
            var help = parameter.help()
                    + (parameter.choices().isEmpty() ? "" : " Of " + String.join(", ", parameter.choices()) + ".")
                    + (parameter.fallback().isEmpty() ? "" : " Default: " + parameter.fallback() + ".");
            spec.addOption(OptionSpec.builder("--" + parameter.name())
                    .type(String.class)
                    .paramLabel(parameter.kind().name())
                    .description(help.replace("%", "%%"))
                    .build());
        }
        spec.addOption(OptionSpec.builder("--plan")
                .type(boolean.class)
                .description("Only lay out the trials, and print their number, for \"lab trial\" and \"lab gather\".")
                .build());
    }

    @Override
    public Integer call() {
        var command = (LabCommand) spec.parent().userObject();
        var parsed = spec.commandLine().getParseResult();
        var given = new HashMap<String, String>();
        Arguments.parametersOf(study)
                .forEach(parameter ->
                        given.put(parameter.name(), parsed.matchedOptionValue("--" + parameter.name(), "")));
        Arguments arguments;
        try {
            arguments = Arguments.of(study, given);
        } catch (InputException e) {
            throw new CommandLine.ParameterException(spec.commandLine(), e.getMessage(), e);
        }
        Path out = spec.findOption("--out").getValue();
        if (!parsed.hasMatchedOption("--plan")) {
            return command.start(Studies.lab().record(study, arguments), out);
        }
        var lab = Studies.lab(command.burin::workspace);
        var plan = lab.plan(lab.study(study.name()), arguments, new Sweep(out));
        plan.notes().forEach(command.burin.err()::println);
        command.burin.out().println(plan.trials().size());
        return BurinCommand.DONE;
    }
}
