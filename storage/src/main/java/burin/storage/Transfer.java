package burin.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import burin.domain.InputException;
import burin.domain.Progress;
import burin.domain.Sha256;
import burin.domain.records.Merge;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Copies to one database what only another has. Inspections, judgements, sign-offs and issued reports keep their
 * {@linkplain Sql#nextId ids}, so copying twice adds nothing, and all stations agree on which record is the newest.
 */
public final class Transfer {
    /** Other writers wait for no more than this many inspections. */
    private static final int BATCH = 20;

    /** What an inspection is saved with, besides its findings. */
    private static final List<String> PARTS =
            List.of("input_file", "matching_point", "comparison", "alignment", "unverified_area", "doubt");

    private final Sql from;
    private final Sql to;

    private Transfer(Sql from, Sql to) {
        this.from = from;
        this.to = to;
    }

    /** Copies each inspection that was made or decided on since then, whole or not at all. */
    public static Merge copy(Database source, Database target, Instant since, Progress progress) {
        return source.read(from -> {
            var ids = from.list("""
                    SELECT id FROM inspection WHERE at >= ?1
                    UNION SELECT inspection FROM judgement WHERE at >= ?1
                    UNION SELECT inspection FROM acknowledgement WHERE at >= ?1
                    UNION SELECT inspection FROM sign_off WHERE at >= ?1
                    UNION SELECT inspection FROM issued_report WHERE at >= ?1 ORDER BY 1""", row -> row.id("id"), since.toEpochMilli());
            var all = Merge.NOTHING;
            for (int start = 0; start < ids.size(); start += BATCH) {
                progress.report(Progress.Stage.SAVING, (double) start / ids.size());
                var batch = ids.subList(start, Math.min(ids.size(), start + BATCH));
                all = all.plus(target.write(to -> {
                    var added = Merge.NOTHING;
                    for (long id : batch) {
                        added = added.plus(new Transfer(from, to).inspection(id));
                    }
                    return added;
                }));
            }
            return all;
        });
    }

    private Merge inspection(long id) throws SQLException {
        var head = from.first("SELECT * FROM inspection WHERE id = ?", Row::cells, id)
                .orElseThrow();
        boolean fresh = !known("inspection", head);
        if (fresh) {
            head.put("recipe", recipe(id));
            to.insertCells("inspection", head);
            for (var table : PARTS) {
                copy(table, "inspection = ?", Map.of(), id);
            }
            copy("finding", "inspection = ? AND NOT marked", Map.of(), id);
            copy(
                    "crop",
                    "inspection = ?1 AND finding IN (SELECT number FROM finding WHERE inspection = ?1 AND NOT marked)",
                    Map.of(),
                    id);
        }
        var numbers = marks(id);
        var judgements = unknown("judgement", id);
        for (var judgement : judgements) {
            judgement.computeIfPresent("finding", (column, number) -> numbers.getOrDefault(number, number));
        }
        boolean disputed = !fresh && disputed(id, judgements);
        for (var judgement : judgements) {
            to.insertCells("judgement", judgement);
        }
        copy("acknowledgement", "inspection = ?", Map.of(), id);
        var signOffs = unknown("sign_off", id);
        for (var signOff : signOffs) {
            to.insertCells("sign_off", signOff);
            copy("signed_report", "sign_off = ?", Map.of(), signOff.get("id"));
        }
        for (var issue : unknown("issued_report", id)) {
            to.insertCells("issued_report", issue);
        }
        if (to.number("SELECT NOT stale FROM digest WHERE inspection = ?", id) == 0) {
            DigestStore.refresh(to, id);
        }
        return new Merge(
                fresh ? 1 : 0,
                judgements.size(),
                signOffs.size(),
                disputed ? List.of(String.valueOf(head.get("cylinder"))) : List.of());
    }

    /** A recipe belongs to one station's scanner, so it travels as a copy under a name that no other has. */
    private long recipe(long inspection) throws SQLException {
        var design = from.first(
                        "SELECT sha256 FROM input_file WHERE inspection = ? AND position = 0 AND sha256 NOT NULL",
                        row -> row.text("sha256"),
                        inspection)
                .orElse("");
        long id = from.number("SELECT recipe FROM inspection WHERE id = ?", inspection);
        var recipe = RecipeStore.byId(from, id, design);
        var zones = recipe.tolerances().zones();
        var cells =
                from.first("SELECT * FROM recipe WHERE id = ?", Row::cells, id).orElseThrow();
        var name = recipe.name();
        if (from.number("SELECT imported FROM recipe WHERE id = ?", id) == 0) {
            var identity = cells + (zones.isEmpty() ? "" : design);
            name += " @" + HexFormat.of().formatHex(Sha256.start().digest(identity.getBytes(UTF_8)), 0, 5);
        }
        long copied = to.number("SELECT id FROM recipe WHERE name = ? AND version = ?", name, recipe.version());
        if (copied == 0) {
            cells.remove("id");
            cells.putAll(Map.of("name", name, "imported", 1, "zoned_design", design));
            to.insertCells("recipe", cells);
            copied = to.insertedId();
            RecipeStore.insertZones(to, copied, zones);
        }
        return copied;
    }

    /**
     * Copies the findings that people marked, and returns the number here of each number there. Two stations may have
     * given one number to different marks, so a mark is known by the judgement that was stored with it.
     */
    private Map<Object, Object> marks(long inspection) throws SQLException {
        var numbers = new HashMap<Object, Object>();
        for (int number : from.list(
                "SELECT number FROM finding WHERE inspection = ? AND marked ORDER BY number",
                row -> row.integer("number"),
                inspection)) {
            long first = from.number(
                    "SELECT min(id) FROM judgement WHERE inspection = ? AND finding = ?", inspection, number);
            long here = to.number("SELECT finding FROM judgement WHERE id = ?", first);
            if (here == 0) {
                here = to.number("SELECT max(number) FROM finding WHERE inspection = ?", inspection) + 1;
                copy("finding", "inspection = ? AND number = ?", Map.of("number", here), inspection, number);
                copy("crop", "inspection = ? AND finding = ?", Map.of("finding", here), inspection, number);
            }
            numbers.put(number, here);
        }
        return numbers;
    }

    /** Whether the newest of the arriving judgements of some finding contradicts one that the other side never saw. */
    private boolean disputed(long inspection, List<Map<String, @Nullable Object>> arriving) throws SQLException {
        var newest = new HashMap<@Nullable Object, @Nullable Object>();
        arriving.forEach(judgement -> newest.put(judgement.get("finding"), judgement.get("decision")));
        for (var theirs : newest.entrySet()) {
            long ours = to.number("""
                    SELECT id FROM (SELECT max(id) AS id, decision FROM judgement WHERE inspection = ? AND finding = ?)
                    WHERE (decision = 'not-ok') <> (? = 'not-ok')""", inspection, theirs.getKey(), theirs.getValue());
            if (ours != 0 && from.number("SELECT 1 FROM judgement WHERE id = ?", ours) == 0) {
                return true;
            }
        }
        return false;
    }

    private List<Map<String, @Nullable Object>> unknown(String table, long inspection) throws SQLException {
        var rows = new ArrayList<Map<String, @Nullable Object>>();
        for (var cells :
                from.list("SELECT * FROM " + table + " WHERE inspection = ? ORDER BY id", Row::cells, inspection)) {
            if (!known(table, cells)) {
                rows.add(cells);
            }
        }
        return rows;
    }

    /** Two stations could, once in a million, make the same id in the same millisecond. */
    private boolean known(String table, Map<String, @Nullable Object> cells) throws SQLException {
        var same = to.first(
                "SELECT at = ? AS same FROM " + table + " WHERE id = ?",
                row -> row.flag("same"),
                cells.get("at"),
                cells.get("id"));
        if (!same.orElse(true)) {
            throw new InputException("The bundle and this workspace hold different records under the id "
                    + cells.get("id") + ". Export the bundle again from a later day.");
        }
        return same.isPresent();
    }

    private void copy(String table, String where, Map<String, Object> changes, @Nullable Object... values)
            throws SQLException {
        from.each(
                "SELECT * FROM " + table + " WHERE " + where,
                row -> {
                    var cells = row.cells();
                    cells.putAll(changes);
                    to.insertCells(table, cells);
                },
                values);
    }
}
