package burin.inspection.learning;

import burin.domain.Crops;
import burin.domain.Decision;
import burin.domain.InputException;
import burin.domain.Progress;
import burin.domain.Signature;
import burin.domain.learning.DataSet;
import burin.domain.learning.ListedFinding;
import burin.domain.learning.Origin;
import burin.domain.learning.Part;
import burin.domain.learning.Split;
import burin.inference.DefectTrainer;
import burin.storage.DataSetStore;
import burin.storage.Database;
import burin.storage.LabelStore;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/** Freezes, lists, exports and imports sets of labelled crops. */
public final class DataSets {
    private static final long SPLIT_SEED = 1;

    private final DataSetStore store;
    private final LabelStore labels;

    DataSets(Database database) {
        store = new DataSetStore(database);
        labels = new LabelStore(database);
    }

    /** Newest first. */
    public List<DataSet> all() {
        return store.all();
    }

    public DataSet get(String id) {
        return store.find(id)
                .orElseThrow(
                        () -> new InputException("There is no data set " + id + ". \"burin data-sets\" lists them."));
    }

    /** By position. */
    public List<DataSet.Entry> entries(DataSet set) {
        return store.members(set).stream().map(DataSetStore.Member::entry).toList();
    }

    public Crops crops(DataSet set, int position) {
        return store.crops(set, position);
    }

    /**
     * Takes the labels as they stand. Dust looks like a hole, so learning it as harmless would teach a model to pass
     * holes. Where harmless findings are scarce, the other recording's clean picture of a dust spot stands in.
     */
    public DataSet freeze(String by, Progress progress) {
        var signature = Signature.now(by);
        var all = labels.judged();
        var standIns = standIns(all);
        var chosen = all.stream()
                .filter(listed -> listed.defect() || harmless(listed) || standIns.contains(listed))
                .toList();
        long defects = chosen.stream().filter(ListedFinding::defect).count();
        DefectTrainer.requireBothClasses(defects, chosen.size() - defects, "The labels hold");
        var parts = split(chosen.stream().map(ListedFinding::origin).toList(), Map.of())
                .iterator();
        var draft = new DataSetStore.Draft();
        Chunks.forEach(chosen, Progress.Stage.READING, progress, chunk -> {
            var candidates = labels.candidates(
                            chunk.stream().map(ListedFinding::key).toList())
                    .iterator();
            for (var listed : chunk) {
                var entry = new DataSet.Entry(listed.label(), parts.next(), listed.origin());
                var crops = candidates.next().crops();
                if (standIns.contains(listed)) {
                    var clean = Objects.requireNonNull(crops.otherScan());
                    draft.add(
                            new DataSetStore.Member(entry, null),
                            new Crops(crops.area(), crops.engraving(), clean, null, crops.extent()));
                } else {
                    draft.add(new DataSetStore.Member(entry, listed.key()), crops);
                }
            }
        });
        return store.save(draft, "", signature);
    }

    private static boolean harmless(ListedFinding listed) {
        return listed.finding().decision() == Decision.OK && !listed.finding().dust();
    }

    /** Evenly spread over the dust, and no more than would bring the harmless findings level with the defects. */
    private static Set<ListedFinding> standIns(List<ListedFinding> all) {
        var dust = all.stream()
                .filter(listed -> listed.finding().dust() && !listed.defect())
                .toList();
        long lacking = all.stream().filter(ListedFinding::defect).count()
                - all.stream().filter(DataSets::harmless).count();
        long count = Math.min(lacking, dust.size());
        var chosen = new HashSet<ListedFinding>();
        for (long index = 0; index < count; index++) {
            chosen.add(dust.get((int) (index * dust.size() / count)));
        }
        return chosen;
    }

    /** What has a part in any data set keeps it, so that a test design stays unseen by every model. */
    private List<Part> split(List<Origin> origins, Map<Origin, Part> stated) {
        var known = new HashMap<>(store.partsSoFar());
        stated.forEach((origin, part) -> known.merge(origin, part, Part::moreSeen));
        var all = new ArrayList<>(origins);
        all.addAll(known.keySet());
        var groups = Origin.groups(all);
        var fixed = new HashMap<String, Part>();
        for (int index = origins.size(); index < all.size(); index++) {
            fixed.merge(groups.get(index), known.getOrDefault(all.get(index), Part.TEST), Part::moreSeen);
        }
        return Split.of(groups.subList(0, origins.size()), fixed, SPLIT_SEED);
    }

    /** Writes the paper's folders into a new or empty folder. */
    public void export(DataSet set, Path folder, Progress progress) {
        CropFolders.write(folder, entries(set), position -> crops(set, position), progress);
    }

    public DataSet importFrom(Path folder, Path scratchFolder, String by, Progress progress) {
        var signature = Signature.now(by);
        var files = CropFolders.list(folder);
        var stated = new HashMap<Origin, Part>();
        for (var file : files) {
            var part = file.part();
            if (part != null) {
                stated.merge(file.origin(), part, Part::moreSeen);
            }
        }
        var parts = split(files.stream().map(CropFolders.Listed::origin).toList(), stated);
        var draft = new DataSetStore.Draft();
        IntStream.range(0, files.size()).forEach(index -> {
            progress.report(Progress.Stage.READING, (double) index / files.size());
            var file = files.get(index);
            var entry = new DataSet.Entry(file.label(), parts.get(index), file.origin());
            draft.add(new DataSetStore.Member(entry, null), CropFolders.read(file, scratchFolder));
        });
        return store.save(draft, folder.toAbsolutePath().normalize().toString(), signature);
    }
}
