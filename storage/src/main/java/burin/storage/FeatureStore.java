package burin.storage;

import burin.domain.learning.FindingKey;
import java.nio.ByteBuffer;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** One model's features of the findings, kept so that a search for similar ones need not score them all again. */
public final class FeatureStore {
    private final Database database;

    public FeatureStore(Database database) {
        this.database = database;
    }

    /** The findings that have no features from this model yet. */
    public List<FindingKey> lacking(String model) {
        return database.read(sql -> sql.list("""
                SELECT inspection, number FROM finding f WHERE NOT EXISTS
                    (SELECT 1 FROM features WHERE inspection = f.inspection AND finding = f.number AND model = ?)""", LabelStore::key, model));
    }

    public void save(String model, List<FindingKey> keys, List<float[]> features) {
        database.write(sql -> {
            for (int index = 0; index < keys.size(); index++) {
                sql.update(
                        "INSERT OR REPLACE INTO features (inspection, finding, model, vector) VALUES (?, ?, ?, ?)",
                        keys.get(index).inspection(),
                        keys.get(index).number(),
                        model,
                        unitVector(features.get(index)));
            }
            return keys.size();
        });
    }

    /** By the cosine between their features, the finding itself first. */
    public List<FindingKey> nearest(String model, FindingKey to, int count) {
        var cosines = database.read(sql -> {
            var wanted = sql.first(
                            "SELECT vector FROM features WHERE inspection = ? AND finding = ?",
                            row -> row.bytes("vector"),
                            to.inspection(),
                            to.number())
                    .orElseThrow();
            return sql.list(
                    "SELECT inspection, finding AS number, vector FROM features WHERE model = ?",
                    row -> Map.entry(LabelStore.key(row), product(wanted, row.bytes("vector"))),
                    model);
        });
        return cosines.stream()
                .sorted(Comparator.comparingDouble(entry -> entry.getKey().equals(to) ? -2 : -entry.getValue()))
                .limit(count)
                .map(Map.Entry::getKey)
                .toList();
    }

    private static byte[] unitVector(float[] values) {
        double squares = Float.MIN_NORMAL;
        for (float value : values) {
            squares += (double) value * value;
        }
        var bytes = ByteBuffer.allocate(values.length * Float.BYTES);
        for (float value : values) {
            bytes.putFloat((float) (value / Math.sqrt(squares)));
        }
        return bytes.array();
    }

    private static double product(byte[] first, byte[] second) {
        var one = ByteBuffer.wrap(first);
        var other = ByteBuffer.wrap(second);
        double sum = 0;
        while (one.hasRemaining() && other.hasRemaining()) {
            sum += one.getFloat() * other.getFloat();
        }
        return sum;
    }
}
