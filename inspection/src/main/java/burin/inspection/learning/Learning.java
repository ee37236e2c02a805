package burin.inspection.learning;

import burin.storage.Database;
import java.nio.file.Path;

/** The parts of a workspace through which it learns. */
public record Learning(Labels labels, DataSets dataSets, Models models, Trials trials, Training training) {
    public static Learning of(Database database, Path modelFolder) {
        var models = new Models(database, modelFolder);
        var dataSets = new DataSets(database);
        return new Learning(
                new Labels(database, models),
                dataSets,
                models,
                new Trials(database, models),
                new Training(database, dataSets, models));
    }
}
