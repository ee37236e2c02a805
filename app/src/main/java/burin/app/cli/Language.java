package burin.app.cli;

import burin.domain.Codes;
import burin.inspection.reports.Terms;
import picocli.CommandLine.Option;

/** The language of a report. It does not follow the computer's, so that a script gets the same everywhere. */
final class Language {
    /** Those that Burin speaks. */
    enum Code {
        EN,
        DE
    }

    @Option(names = "--language", paramLabel = "en|de", description = "Of the report. Default: en.")
    Code code = Code.EN;

    Terms terms() {
        return new Terms(Codes.of(code));
    }
}
