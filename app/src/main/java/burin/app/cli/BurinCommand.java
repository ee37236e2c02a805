package burin.app.cli;

import burin.domain.Codes;
import burin.domain.Decision;
import burin.domain.Doubt;
import burin.domain.InputException;
import burin.domain.SignOff;
import burin.domain.learning.FindingFilter;
import burin.domain.records.Edition;
import burin.inspection.FaultLog;
import burin.inspection.Workspace;
import burin.inspection.records.Lock;
import burin.sample.Layout;
import java.io.File;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The root command, and what its subcommands share: the workspace, the two streams and the exit statuses. */
@Command(
        name = "burin",
        description = "Inspects gravure printing cylinders. Without a command, opens the workstation.",
        synopsisSubcommandLabel = "[COMMAND]")
public final class BurinCommand implements Runnable {
    static final int DONE = 0;
    static final int OUR_FAULT = 1;
    static final int BAD_INPUT = 3;

    private static final List<Class<?>> SUBCOMMANDS = List.of(
            InspectCommand.class,
            ShowCommand.class,
            JudgeCommand.class,
            ConfirmCommand.class,
            AcknowledgeCommand.class,
            SignOffCommand.class,
            ReportCommand.class,
            QualityCommand.class,
            TraceCommand.class,
            RecipeCommand.class,
            ConvertCommand.class,
            SampleCommand.class,
            ImportCommand.class,
            LabelsCommand.class,
            DataSetsCommand.class,
            TrainCommand.class,
            ModelsCommand.class,
            TrustCommand.class,
            ExplainCommand.class,
            RunsCommand.class,
            LabCommand.class,
            LockCommand.class,
            BackupCommand.class,
            RestoreCommand.class,
            BundleCommand.class,
            RelinkCommand.class,
            CacheCommand.class,
            DoctorCommand.class);

    @Option(
            names = "--workspace",
            paramLabel = "DIR",
            scope = ScopeType.INHERIT,
            description =
                    "Where records are kept. Default: BURIN_WORKSPACE, else the usual place for application data.")
    @Nullable
    Path workspaceFolder;

    @Option(
            names = "--password-file",
            paramLabel = "FILE",
            scope = ScopeType.INHERIT,
            description = "Holds the password of a locked workspace. Default: ask at the terminal.")
    @Nullable
    Path passwordFile;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    private final PrintWriter out;
    private final PrintWriter err;
    private final Consumer<Path> window;
    private @Nullable Workspace workspace;

    private BurinCommand(OutputStream out, OutputStream err, Consumer<Path> window) {
        // A Windows terminal has a code page of its own. Files and pipes get UTF-8.
        var terminal = File.separatorChar == '\\' ? System.console() : null;
        var charset = terminal == null ? StandardCharsets.UTF_8 : terminal.charset();
        this.out = new PrintWriter(out, true, charset);
        this.err = new PrintWriter(err, true, charset);
        this.window = window;
    }

    /**
     * Runs one command and returns its exit status.
     *
     * @param window shows the workstation for a workspace folder until it is closed
     */
    public static int run(String[] arguments, OutputStream out, OutputStream err, Consumer<Path> window) {
        var burin = new BurinCommand(out, err, window);
        var line = new CommandLine(burin);
        // Only a CommandLine's constructor runs the transformer that adds the lab's studies.
        neededFor(arguments).forEach(command -> line.addSubcommand(new CommandLine(command)));
        line.setOut(burin.out)
                .setErr(burin.err)
                .setExpandAtFiles(false)
                .setExecutionExceptionHandler((failure, command, parsed) -> burin.report(failure));
        // One object, since two equal ones crash Java 17 when it archives classes (JDK-8274944).
        CommandLine.ITypeConverter<Double> number = BurinCommand::number;
        line.registerConverter(Double.class, number).registerConverter(double.class, number);
        spellWithCodes(line, Decision.class);
        spellWithCodes(line, Doubt.class);
        spellWithCodes(line, Edition.class);
        spellWithCodes(line, Language.Code.class);
        spellWithCodes(line, FindingFilter.Label.class);
        spellWithCodes(line, FindingFilter.Queue.class);
        spellWithCodes(line, Layout.class);
        spellWithCodes(line, SignOff.Outcome.class);
        try {
            return Lock.offering(() -> Passwords.read(burin.passwordFile, "Password"), () -> line.execute(arguments));
        } catch (Error e) {
            return burin.report(e);
        } finally {
            if (burin.workspace != null) {
                burin.workspace.close();
            }
        }
    }

    @Override
    public void run() {
        window.accept(folder());
    }

    /** Opened on first use, and closed when the command ends. */
    Workspace workspace() {
        if (workspace == null) {
            workspace = Workspace.open(folder());
        }
        return workspace;
    }

    PrintWriter out() {
        return out;
    }

    PrintWriter err() {
        return err;
    }

    /** Says in one line what went wrong, and returns the exit status for it. */
    int report(Throwable failure) {
        err.println(new FaultLog(folder().resolve("burin.log")).explain(failure));
        return failure instanceof InputException ? BAD_INPUT : OUR_FAULT;
    }

    Path folder() {
        return workspaceFolder == null ? Workspace.usualFolder() : workspaceFolder;
    }

    /** Takes a decimal comma too, unless it could separate thousands. */
    private static double number(String text) {
        if (!text.matches("[-+]?(\\d+[.,]?\\d*|[.,]\\d+)([eE][-+]?\\d+)?")
                || text.matches("[-+]?[1-9]\\d{0,2},\\d{3}")) {
            throw new CommandLine.TypeConversionException("expected a number such as 1.5 or 12000, not '" + text + "'");
        }
        return Double.parseDouble(text.replace(',', '.'));
    }

    /** Reading all subcommands' options takes as long as Java's start. */
    private static List<Class<?>> neededFor(String[] arguments) {
        if (arguments.length == 0) {
            return List.of();
        }
        return SUBCOMMANDS.stream()
                .filter(type -> type.getAnnotation(Command.class).name().equals(arguments[0]))
                .findFirst()
                .<List<Class<?>>>map(List::of)
                .orElse(SUBCOMMANDS);
    }

    private static <E extends Enum<E>> void spellWithCodes(CommandLine line, Class<E> type) {
        var codes = Arrays.stream(type.getEnumConstants()).map(Codes::of).toList();
        line.registerConverter(
                type,
                text -> Codes.parse(type, text)
                        .orElseThrow(() -> new CommandLine.TypeConversionException(
                                "expected one of " + String.join(", ", codes))));
    }
}
