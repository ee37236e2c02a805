package burin.inspection.records;

import burin.domain.InputException;
import burin.domain.Progress;
import burin.domain.Signature;
import burin.domain.records.Merge;
import burin.domain.records.Upkeep;
import burin.storage.Database;
import burin.storage.Soundness;
import burin.storage.Transfer;
import burin.storage.UpkeepStore;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Carries inspections between stations, with their crops, decisions and signed reports. */
public final class Bundles {
    private final Database database;
    private final Path workspace;

    public Bundles(Database database, Path workspace) {
        this.database = database;
        this.workspace = workspace;
    }

    /** Packs what was inspected or decided on from that day on, or everything. Returns how many inspections. */
    public int save(Path file, @Nullable LocalDate since, Progress progress) {
        Archive.requireName(file);
        var start = since == null
                ? Instant.EPOCH
                : since.atStartOfDay(ZoneId.systemDefault()).toInstant();
        try (var work = WorkFolder.in(workspace)) {
            var copy = Archive.BUNDLE.databaseIn(work.path());
            Merge packed;
            try (var bundle = Database.open(copy)) {
                packed = Transfer.copy(database, bundle, start, progress);
            }
            Archive.BUNDLE.pack(file, workspace, List.of(), copy);
            return packed.inspections();
        } catch (IOException e) {
            throw WorkFolder.unusable(workspace, e);
        }
    }

    /** Adds what this workspace lacks. A merge that was interrupted is finished by merging again. */
    public Merge merge(Path file, String by, Progress progress) {
        var signature = Signature.now(by);
        new Lock(database).require();
        Merge added;
        try (var work = WorkFolder.in(workspace);
                var bundle = Archive.BUNDLE.open(file, Archive.BUNDLE.unpack(file, work.path()))) {
            try {
                Soundness.checkSchema(bundle, database);
                Soundness.check(bundle);
            } catch (InputException | IllegalStateException e) {
                throw Archive.BUNDLE.damaged(file, e);
            }
            added = Transfer.copy(bundle, database, Instant.EPOCH, progress);
        } catch (IOException e) {
            throw WorkFolder.unusable(workspace, e);
        }
        if (!added.equals(Merge.NOTHING)) {
            new UpkeepStore(database)
                    .add(new Upkeep(Upkeep.Kind.MERGE, file.toAbsolutePath().toString(), signature));
        }
        return added;
    }
}
