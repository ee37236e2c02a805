package burin.storage;

import burin.domain.Polarity;
import burin.domain.Presentation;
import burin.domain.Recipe;
import burin.domain.RecipeVersion;
import burin.domain.Signature;
import burin.domain.Tolerances;
import burin.domain.Zone;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Recipes and their versions. A design is an engraving file's hash; the empty design has no zones. */
public final class RecipeStore {
    private final Database database;

    public RecipeStore(Database database) {
        this.database = database;
    }

    public List<String> names() {
        return database.read(sql -> sql.list(
                "SELECT name FROM recipe WHERE NOT imported GROUP BY name ORDER BY min(id)", row -> row.text("name")));
    }

    public Optional<Recipe> newest(String name, String design) {
        return database.read(sql -> newest(sql, name, design));
    }

    /** Newest first, without zones. */
    public List<RecipeVersion> history(String name) {
        return database.read(sql -> sql.list(
                "SELECT * FROM recipe WHERE name = ? ORDER BY version DESC",
                row -> new RecipeVersion(recipe(row, List.of()), row.signature()),
                name));
    }

    /** The design whose zones this version replaced, if it did. */
    public Optional<String> zonedDesign(Recipe recipe) {
        return database.read(sql -> sql.first(
                "SELECT zoned_design FROM recipe WHERE name = ? AND version = ? AND zoned_design NOT NULL",
                row -> row.text("zoned_design"),
                recipe.name(),
                recipe.version()));
    }

    /** Adds a version, or a first one under a new name. Every design keeps its zones. */
    public Recipe add(String name, Tolerances tolerances, @Nullable Presentation presentation, Signature signature) {
        return database.write(sql -> add(sql, name, tolerances, presentation, signature));
    }

    /** Adds a version that differs from the newest only in the zones of one design. */
    public Recipe replaceZones(String name, String design, List<Zone> zones, Signature signature) {
        return database.write(sql -> {
            var newest = newest(sql, name, "").orElseThrow();
            long id = insert(sql, next(sql, name, newest.tolerances(), newest.presentation()), design, signature);
            insertZones(sql, id, zones);
            return byId(sql, id, design);
        });
    }

    static Recipe add(
            Sql sql, String name, Tolerances tolerances, @Nullable Presentation presentation, Signature signature)
            throws SQLException {
        return byId(sql, insert(sql, next(sql, name, tolerances, presentation), null, signature), "");
    }

    static void insertZones(Sql sql, long recipe, List<Zone> zones) throws SQLException {
        for (var zone : zones) {
            sql.insert("zone (recipe, kind, x, y, width, height)", recipe, zone.kind(), zone.region());
        }
    }

    static Optional<Recipe> newest(Sql sql, String name, String design) throws SQLException {
        long id = sql.number("SELECT max(id) FROM recipe WHERE name = ?", name);
        return id == 0 ? Optional.empty() : Optional.of(byId(sql, id, design));
    }

    static long idOf(Sql sql, Recipe recipe) throws SQLException {
        return sql.number("SELECT id FROM recipe WHERE name = ? AND version = ?", recipe.name(), recipe.version());
    }

    static Recipe byId(Sql sql, long id, String design) throws SQLException {
        var zones = sql.list("""
                SELECT * FROM zone WHERE recipe = (
                    SELECT max(id) FROM recipe
                    WHERE id <= ?1 AND zoned_design = ?2 AND name = (SELECT name FROM recipe WHERE id = ?1))
                ORDER BY rowid""", row -> new Zone(row.region(), row.code("kind", Zone.Kind.class)), id, design);
        return sql.first("SELECT * FROM recipe WHERE id = ?", row -> recipe(row, zones), id)
                .orElseThrow();
    }

    private static Recipe next(Sql sql, String name, Tolerances tolerances, @Nullable Presentation presentation)
            throws SQLException {
        int version = (int) sql.number("SELECT max(version) FROM recipe WHERE name = ?", name) + 1;
        return new Recipe(name, version, tolerances, presentation);
    }

    private static long insert(Sql sql, Recipe recipe, @Nullable String zonedDesign, Signature signature)
            throws SQLException {
        var presentation = recipe.presentation();
        sql.insert(
                "recipe (name, version, sensitivity, smallest_defect_mm, mirrored, polarity, zoned_design, person, at)",
                recipe.name(),
                recipe.version(),
                recipe.tolerances().sensitivity(),
                recipe.tolerances().smallestDefectMm(),
                presentation == null ? null : presentation.mirrored(),
                presentation == null ? null : presentation.polarity(),
                zonedDesign,
                signature);
        return sql.insertedId();
    }

    private static Recipe recipe(Row row, List<Zone> zones) throws SQLException {
        return new Recipe(
                row.text("name"),
                row.integer("version"),
                new Tolerances(row.real("sensitivity"), row.real("smallest_defect_mm"), zones),
                row.has("polarity")
                        ? new Presentation(row.flag("mirrored"), row.code("polarity", Polarity.class))
                        : null);
    }
}
