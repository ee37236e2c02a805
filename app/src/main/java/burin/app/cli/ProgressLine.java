package burin.app.cli;

import burin.domain.Codes;
import burin.domain.Progress;
import java.io.PrintWriter;

/** Shows progress on one line that rewrites itself. It stays silent unless a person is at a terminal. */
final class ProgressLine implements Progress, AutoCloseable {
    private final PrintWriter err;
    private final String subject;

    @SuppressWarnings("SystemConsoleNull") // At worst, Java 22 to 24 show progress to a pipe.
    private final boolean terminal = System.console() != null;

    private String shown = "";

    ProgressLine(PrintWriter err, String subject) {
        this.err = err;
        this.subject = subject;
    }

    @Override
    public void report(Stage stage, double fraction) {
        if (terminal) {
            show(subject + ": " + Codes.of(stage) + " " + (int) (100 * fraction) + " %");
        }
    }

    private synchronized void show(String text) {
        if (!text.equals(shown)) {
            err.print("\r" + " ".repeat(shown.length()) + "\r" + text);
            err.flush();
            shown = text;
        }
    }

    @Override
    public void close() {
        show("");
    }
}
