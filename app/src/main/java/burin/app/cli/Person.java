package burin.app.cli;

import picocli.CommandLine.Option;

/** The name under which a command records a decision. */
final class Person {
    @Option(names = "--by", paramLabel = "NAME", description = "Who decides. Default: your login name.")
    String name = System.getProperty("user.name");
}
