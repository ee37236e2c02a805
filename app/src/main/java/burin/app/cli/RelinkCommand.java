package burin.app.cli;

import burin.inspection.records.MovedFiles;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "relink", description = "Find scans and engraving files that were moved, by their content.")
@SuppressWarnings("NullAway.Init")
final class RelinkCommand implements Runnable {
    @ParentCommand
    BurinCommand burin;

    @Parameters(paramLabel = "DIR", description = "Is searched with all folders in it.")
    Path folder;

    @Override
    public void run() {
        MovedFiles.Search search;
        try (var progress = new ProgressLine(burin.err(), folder.toString())) {
            search = burin.workspace().movedFiles().search(folder, progress);
        }
        burin.out()
                .println("Images: " + search.images() + ". Linked to inspections: " + search.matched()
                        + ". Unreadable: " + search.unreadable() + ".");
    }
}
