package burin.inspection;

import burin.domain.InputException;
import burin.domain.Presentation;
import burin.domain.Recipe;
import burin.domain.RecipeVersion;
import burin.domain.Signature;
import burin.domain.Tolerances;
import burin.domain.Zone;
import burin.inspection.records.Lock;
import burin.storage.Database;
import burin.storage.RecipeStore;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads and revises recipes. Every change is a new version, so past inspections keep the one they had. */
public final class Recipes {
    private final RecipeStore store;
    private final Lock lock;

    Recipes(Database database) {
        store = new RecipeStore(database);
        lock = new Lock(database);
    }

    public List<String> names() {
        return store.names();
    }

    /** Newest first; empty for an unknown name. */
    public List<RecipeVersion> history(String name) {
        return store.history(name);
    }

    /** The newest version, with the zones of the design that has this hash. */
    public Recipe newest(String name, String design) {
        return store.newest(name, design)
                .or(() -> store.newest(spelled(name), design))
                .orElseThrow(() -> new InputException("There is no recipe \"" + name
                        + "\". Create it, or choose one of: " + String.join(", ", names()) + "."));
    }

    /** The name of the one recipe that differs from the typed name only in letter case, else the typed name. */
    public String spelled(String typed) {
        var alike = names().stream().filter(typed.strip()::equalsIgnoreCase).toList();
        return alike.size() == 1 ? alike.get(0) : typed.strip();
    }

    /** Revises the recipe of that name, or creates it. */
    public Recipe save(
            String name, double sensitivity, double smallestDefectMm, @Nullable Presentation presentation, String by) {
        var tolerances = new Tolerances(sensitivity, smallestDefectMm, List.of());
        lock.require();
        return store.add(name.strip(), tolerances, presentation, Signature.now(by));
    }

    public Recipe saveZones(String name, String design, List<Zone> zones, String by) {
        lock.require();
        return store.replaceZones(name, design, zones, Signature.now(by));
    }
}
