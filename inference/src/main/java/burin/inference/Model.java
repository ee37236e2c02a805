package burin.inference;

import static java.nio.charset.StandardCharsets.UTF_8;

import burin.domain.InputException;
import burin.domain.ModelCard;
import burin.domain.Sha256;
import burin.domain.WholeFile;
import burin.domain.ZipEntries;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/**
 * A trained network with its card. Its file is a zip of the card as JSON and the weights as little-endian floats; the
 * layers come from this program, so a file holds nothing that could run.
 */
public final class Model {
    private static final int FORMAT = 1;
    private static final String CARD_ENTRY = "card.json";
    private static final String WEIGHTS_ENTRY = "weights.f32";
    private static final int MOST_ENTRY_BYTES = 16 << 20;
    private static final int ID_BYTES = 6;
    private static final Gson JSON = new GsonBuilder().setPrettyPrinting().create();

    private final byte[] cardBytes;
    private final byte[] weightBytes;
    private final ModelCard card;
    private final Network network;
    private final Blueprint blueprint;

    private Model(String name, byte[] cardBytes, byte[] weightBytes) {
        this.cardBytes = cardBytes;
        this.weightBytes = weightBytes;
        var json = JSON.fromJson(new String(cardBytes, UTF_8), JsonObject.class);
        if (json.get("format").getAsInt() > FORMAT) {
            throw fromNewerRelease(name);
        }
        var digest = Sha256.start();
        digest.update(cardBytes);
        json.addProperty("id", HexFormat.of().formatHex(digest.digest(weightBytes), 0, ID_BYTES));
        card = JSON.fromJson(json, ModelCard.class);
        network = Arrays.stream(Network.values())
                .filter(known -> known.id().equals(card.network())
                        && known.architecture().preprocessing().equals(card.preprocessing()))
                .findFirst()
                .orElseThrow(() -> fromNewerRelease(name));
        blueprint = network.blueprint(card.labels().size());
        var weights = weights();
        if (weights.length != blueprint.parameterCount()
                || Math.max(2, blueprint.output().outputs()) != card.labels().size()
                || !IntStream.range(0, weights.length).allMatch(index -> Float.isFinite(weights[index]))) {
            throw new IllegalArgumentException("The weights do not fit the card");
        }
    }

    /** The card's own id is replaced by the hash of the content. */
    static Model of(ModelCard card, float[] weights) {
        var json = JSON.toJsonTree(card).getAsJsonObject();
        json.remove("id");
        json.addProperty("format", FORMAT);
        var bytes = ByteBuffer.allocate(weights.length * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asFloatBuffer().put(weights);
        return new Model("The new model", JSON.toJson(json).getBytes(UTF_8), bytes.array());
    }

    /** The model that ships with the program. */
    public static Model bundled() {
        var resource = Model.class.getResourceAsStream("bundled.model");
        if (resource == null) {
            throw new InputException("The bundled model is missing. Install Burin again, or name a model file.");
        }
        return read("The bundled model", resource);
    }

    /**
     * Reads and checks a model file.
     *
     * @throws InputException if it is no sound model
     */
    public static Model load(Path file) {
        try {
            if (Files.size(file) > MOST_ENTRY_BYTES) {
                throw new InputException(file + " is too large for a Burin model. Choose a file that training wrote.");
            }
            return read(file.toString(), Files.newInputStream(file));
        } catch (IOException e) {
            throw new InputException(
                    file + " is missing or cannot be read. Check the model's path and permissions.", e);
        }
    }

    private static Model read(String name, InputStream source) {
        try (var zip = new ZipInputStream(source)) {
            return new Model(
                    name,
                    ZipEntries.next(zip, CARD_ENTRY, MOST_ENTRY_BYTES),
                    ZipEntries.next(zip, WEIGHTS_ENTRY, MOST_ENTRY_BYTES));
        } catch (InputException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            throw new InputException(name + " is damaged or not a Burin model. Copy it again or choose another.", e);
        }
    }

    private static InputException fromNewerRelease(String name) {
        return new InputException(name + " was made by a newer Burin. Update Burin to use it.");
    }

    /** Writes the file whole or not at all, replacing one of that name. */
    public void save(Path file) {
        WholeFile.write(file, draft -> {
            try (var zip = new ZipOutputStream(Files.newOutputStream(draft))) {
                put(zip, CARD_ENTRY, cardBytes);
                put(zip, WEIGHTS_ENTRY, weightBytes);
            }
        });
    }

    private static void put(ZipOutputStream zip, String name, byte[] bytes) throws IOException {
        var entry = new ZipEntry(name);
        // With a fixed time, equal models give equal files.
        entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
        zip.putNextEntry(entry);
        zip.write(bytes);
    }

    /** Writes the network for other programs, and its card beside it; returns the card's file. */
    public Path exportOnnx(Path file) {
        var cardFile =
                file.resolveSibling(String.valueOf(file.getFileName()).replaceFirst("(?i)\\.onnx$", "") + ".card.json");
        WholeFile.write(file, draft -> Files.write(draft, OnnxGraph.whole(this)));
        WholeFile.write(cardFile, draft -> Files.writeString(draft, cardJson() + "\n"));
        return cardFile;
    }

    /** The card with its id. */
    public String cardJson() {
        return JSON.toJson(card);
    }

    Blueprint blueprint() {
        return blueprint;
    }

    public ModelCard card() {
        return card;
    }

    public Network network() {
        return network;
    }

    float[] weights() {
        var weights = new float[weightBytes.length / Float.BYTES];
        ByteBuffer.wrap(weightBytes)
                .order(ByteOrder.LITTLE_ENDIAN)
                .asFloatBuffer()
                .get(weights);
        return weights;
    }
}
