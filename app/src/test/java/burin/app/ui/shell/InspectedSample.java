package burin.app.ui.shell;

import burin.domain.Progress;
import burin.domain.Recipe;
import burin.domain.Shape;
import burin.inspection.Inspector;
import burin.inspection.JobFolder;
import burin.inspection.Workspace;
import burin.sample.SampleJob;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The sample job as cylinder 4711, inspected once for all the tests of a class. */
record InspectedSample(Path job, Path database) {
    static InspectedSample in(Path folder) {
        var job = folder.resolve("4711");
        SampleJob.copyTo(job);
        try (var workspace = Workspace.open(folder);
                var inspector = new Inspector(workspace, null)) {
            inspector.inspect(new JobFolder(job), Shape.CYLINDER, Recipe.DEFAULT_NAME, Progress.SILENT);
        }
        return new InspectedSample(job, folder.resolve("burin.db"));
    }

    /** Makes a folder a workspace that holds this inspection. */
    Path copyTo(Path folder) throws IOException {
        Files.copy(database, folder.resolve("burin.db"));
        return folder;
    }
}
