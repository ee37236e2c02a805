package burin.lab;

import burin.domain.InputException;
import burin.domain.WholeFile;
import burin.domain.plots.Axis;
import burin.domain.plots.Table;
import com.google.gson.FieldNamingPolicy;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonDeserializationContext;
import com.google.gson.JsonDeserializer;
import com.google.gson.JsonObject;
import com.google.gson.ToNumberPolicy;
import com.google.gson.TypeAdapter;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The lab's files of records and results. */
final class Json {
    private static final Gson GSON = new GsonBuilder()
            .setFieldNamingPolicy(FieldNamingPolicy.LOWER_CASE_WITH_UNDERSCORES)
            .disableHtmlEscaping()
            .serializeNulls()
            .setObjectToNumberStrategy(ToNumberPolicy.LONG_OR_DOUBLE)
            .registerTypeAdapter(Double.class, new Finite())
            .registerTypeAdapter(double.class, new Finite())
            .registerTypeAdapter(Table.class, (JsonDeserializer<Table>)
                    (json, type, context) -> table(json.getAsJsonObject(), context))
            .registerTypeAdapter(
                    Axis.class, (JsonDeserializer<Axis>) (json, type, context) -> new Gson().fromJson(json, Axis.class))
            .create();

    private Json() {}

    /** JSON has no spelling for a number that is not finite, so it is null there. */
    private static final class Finite extends TypeAdapter<Double> {
        @Override
        public void write(JsonWriter out, @Nullable Double value) throws IOException {
            out.value(value != null && Double.isFinite(value) ? value : null);
        }

        @Override
        public Double read(JsonReader in) throws IOException {
            if (in.peek() == JsonToken.NULL) {
                in.nextNull();
                return Double.NaN;
            }
            return in.nextDouble();
        }
    }

    private static Table table(JsonObject json, JsonDeserializationContext context) {
        Object[][] cells = context.deserialize(json.get("rows"), Object[][].class);
        String[] header = context.deserialize(json.get("header"), String[].class);
        var rows = Arrays.stream(cells)
                .map(row -> Arrays.stream(row)
                        .map(cell -> Objects.requireNonNullElse(cell, Double.NaN))
                        .toList())
                .toList();
        return new Table(
                json.get("title").getAsString(),
                List.of(header),
                rows,
                json.get("note").getAsString());
    }

    static void write(Path file, Object value) {
        WholeFile.write(file, draft -> Files.writeString(draft, GSON.toJson(value)));
    }

    /** Indented, for files that people read. */
    static void writeNeatly(Path file, Object value) {
        WholeFile.write(
                file,
                draft -> Files.writeString(
                        draft, GSON.newBuilder().setPrettyPrinting().create().toJson(value) + "\n"));
    }

    static <T> T read(Path file, Class<T> type) {
        try {
            return Objects.requireNonNull(GSON.fromJson(Files.readString(file), type));
        } catch (IOException | RuntimeException e) {
            throw new InputException(
                    file + " is missing or damaged. Name a folder that the lab wrote, or run the study again.", e);
        }
    }
}
