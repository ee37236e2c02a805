package burin.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import burin.domain.Crops;
import burin.domain.Region;
import burin.domain.Sha256;
import burin.domain.Signature;
import burin.domain.learning.DataSet;
import burin.domain.learning.FindingKey;
import burin.domain.learning.Origin;
import burin.domain.learning.Part;
import java.security.MessageDigest;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Data sets, which never change once they are stored. */
public final class DataSetStore {
    private final Database database;

    /** An example, and the finding that it shows if it is one of this workspace. */
    public record Member(DataSet.Entry entry, @Nullable FindingKey finding) {}

    /** A data set that is being put together. */
    public static final class Draft {
        private final MessageDigest digest = Sha256.start();
        private final List<Member> members = new ArrayList<>();
        private final Map<Integer, Packed> pictures = new HashMap<>();

        public void add(Member member, Crops crops) {
            var entry = member.entry();
            var origin = entry.origin();
            var names = List.of(
                    entry.label(),
                    entry.part().name(),
                    origin.design(),
                    origin.cylinder(),
                    crops.side() + " " + crops.extent(),
                    "");
            digest.update(String.join("\0", names).getBytes(UTF_8));
            digest.update(crops.engraving().pixels());
            digest.update(crops.scan().pixels());
            if (member.finding() == null) {
                pictures.put(members.size(), new Packed(crops));
            }
            members.add(member);
        }
    }

    private static final class Packed {
        private final int side;
        private final int extent;
        private final byte[] engraving;
        private final byte[] scan;

        Packed(Crops crops) {
            side = crops.side();
            extent = crops.extent();
            engraving = FindingRows.packed(crops.engraving());
            scan = FindingRows.packed(crops.scan());
        }
    }

    public DataSetStore(Database database) {
        this.database = database;
    }

    /** Returns the stored one instead if the same examples are there already. */
    public DataSet save(Draft draft, String source, Signature signature) {
        var hash = HexFormat.of().formatHex(draft.digest.digest());
        return database.write(sql -> {
            if (find(sql, hash).isEmpty()) {
                sql.insert("data_set (hash, source, person, at)", hash, source, signature);
                long id = sql.insertedId();
                for (int position = 0; position < draft.members.size(); position++) {
                    insert(sql, id, position, draft.members.get(position), draft.pictures.get(position));
                }
            }
            return find(sql, hash).orElseThrow();
        });
    }

    private static void insert(Sql sql, long set, int position, Member member, @Nullable Packed own)
            throws SQLException {
        var entry = member.entry();
        var finding = member.finding();
        sql.insert(
                """
                example (data_set, position, label, part, design, cylinder, inspection, finding,
                    side, extent, engraving, scan)""",
                set,
                position,
                entry.label(),
                entry.part(),
                entry.origin().design(),
                entry.origin().cylinder(),
                finding == null ? null : finding.inspection(),
                finding == null ? null : finding.number(),
                own == null ? null : own.side,
                own == null ? null : own.extent,
                own == null ? null : own.engraving,
                own == null ? null : own.scan);
    }

    /** Newest first. */
    public List<DataSet> all() {
        return database.read(sql -> sql.list("SELECT * FROM data_set ORDER BY id DESC", row -> dataSet(sql, row)));
    }

    /** By its id or its whole hash. */
    public Optional<DataSet> find(String id) {
        return database.read(sql -> find(sql, id));
    }

    private static Optional<DataSet> find(Sql sql, String id) throws SQLException {
        return sql.first("SELECT * FROM data_set WHERE ? IN (hash, substr(hash, 1, 12))", row -> dataSet(sql, row), id);
    }

    private static DataSet dataSet(Sql sql, Row head) throws SQLException {
        var counts = sql.list(
                "SELECT part, label, count(*) AS examples FROM example WHERE data_set = ? GROUP BY label, part",
                row -> new DataSet.Count(row.code("part", Part.class), row.text("label"), row.integer("examples")),
                head.id("id"));
        return new DataSet(head.text("hash"), head.text("source"), head.signature(), counts);
    }

    /** By position. */
    public List<Member> members(DataSet set) {
        return database.read(sql -> sql.list(
                """
                SELECT label, part, design, cylinder, inspection, finding AS number
                FROM example JOIN data_set d ON d.id = data_set WHERE hash = ? ORDER BY position""",
                row -> new Member(
                        new DataSet.Entry(row.text("label"), row.code("part", Part.class), origin(row)),
                        row.has("inspection") ? LabelStore.key(row) : null),
                set.hash()));
    }

    /** Only the engraving, the scan and the extent are kept. */
    public Crops crops(DataSet set, int position) {
        return database.read(sql -> sql.first(
                        """
                        SELECT coalesce(e.side, c.side) AS side, coalesce(e.extent, c.extent) AS extent,
                            coalesce(e.engraving, c.engraving) AS engraving, coalesce(e.scan, c.scan) AS scan
                        FROM data_set d JOIN example e ON e.data_set = d.id LEFT JOIN crop c USING (inspection, finding)
                        WHERE hash = ? AND position = ?""",
                        row -> new Crops(
                                new Region(0, 0, row.integer("side"), row.integer("side")),
                                FindingRows.picture(row, "engraving"),
                                FindingRows.picture(row, "scan"),
                                null,
                                row.integer("extent")),
                        set.hash(),
                        position)
                .orElseThrow());
    }

    /** Each origin that is in any data set, with the part that showed a model most of it. */
    public Map<Origin, Part> partsSoFar() {
        var parts = new HashMap<Origin, Part>();
        database.read(sql -> sql.list(
                        "SELECT DISTINCT design, cylinder, part FROM example",
                        row -> Map.entry(origin(row), row.code("part", Part.class))))
                .forEach(entry -> parts.merge(entry.getKey(), entry.getValue(), Part::moreSeen));
        return parts;
    }

    private static Origin origin(Row row) throws SQLException {
        return new Origin(row.text("design"), row.text("cylinder"));
    }
}
