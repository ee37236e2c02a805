package burin.lab.diagnosis;

import burin.domain.Codes;
import burin.domain.InputException;
import burin.domain.WholeFile;
import burin.domain.ZipEntries;
import burin.lab.recordings.RecordingList;
import com.google.gson.Gson;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/**
 * A trained classifier as a file: a zip of its card as JSON and of its numbers. The layers come from this program, so a
 * file holds nothing that could run.
 */
record SignalModel(Card card, Inputs inputs, FloatBuffer weights) {
    private static final int FORMAT = 1;
    private static final String CARD = "signal-card.json";
    private static final String NUMBERS = "weights.f32";
    private static final int MOST_BYTES = 256 << 20;

    /**
     * What a model expects and answers.
     *
     * @param channels the names or numbers of those to take from a file
     * @param width the factor on a network's channels
     * @param simulated whether it has seen simulated recordings only
     */
    record Card(
            int format,
            String method,
            List<String> labels,
            double rateHz,
            int window,
            List<String> channels,
            double width,
            boolean simulated) {
        Card {
            labels = List.copyOf(labels);
            channels = List.copyOf(channels);
            if (format != FORMAT
                    || labels.size() < 2
                    || labels.size() > Setup.MOST_LABELS
                    || channels.isEmpty()
                    || channels.size() > Setup.MOST_CHANNELS
                    || window < Setup.SHORTEST_WINDOW
                    || window > Setup.LONGEST_WINDOW
                    || !(rateHz >= RecordingList.LOWEST_HZ
                            && rateHz <= RecordingList.HIGHEST_HZ
                            && width > 0
                            && width <= Setup.WIDEST)) {
                throw new IllegalArgumentException("Not a usable card");
            }
        }

        static Card of(Method method, List<String> labels, Setup setup, boolean simulated) {
            return new Card(
                    FORMAT,
                    Codes.of(method),
                    labels,
                    setup.rateHz(),
                    setup.window(),
                    setup.channels(),
                    setup.width(),
                    simulated);
        }
    }

    long bytes() {
        return (long) Float.BYTES * (2 * inputs.centres().length + weights.limit());
    }

    void save(Path file) {
        var numbers = ByteBuffer.allocate((int) bytes()).order(ByteOrder.LITTLE_ENDIAN);
        numbers.asFloatBuffer().put(inputs.centres()).put(inputs.scales()).put(weights.duplicate());
        WholeFile.write(file, draft -> {
            try (var zip = new ZipOutputStream(Files.newOutputStream(draft))) {
                zip.setLevel(Deflater.NO_COMPRESSION);
                zip.putNextEntry(new ZipEntry(CARD));
                zip.write(new Gson().toJson(card).getBytes(StandardCharsets.UTF_8));
                zip.putNextEntry(new ZipEntry(NUMBERS));
                zip.write(numbers.array());
            }
        });
    }

    static SignalModel load(Path file) {
        try (var zip = new ZipInputStream(Files.newInputStream(file))) {
            var card = new Gson()
                    .fromJson(new String(ZipEntries.next(zip, CARD, 1 << 20), StandardCharsets.UTF_8), Card.class);
            var numbers = ByteBuffer.wrap(ZipEntries.next(zip, NUMBERS, MOST_BYTES))
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asFloatBuffer();
            if (!IntStream.range(0, numbers.limit()).allMatch(index -> Float.isFinite(numbers.get(index)))) {
                throw new IOException("Not finite");
            }
            var method = Method.of(card.method());
            var plain = Inputs.plain(method, card.window(), card.channels().size());
            var centres = new float[method.standardised() ? plain.length() : 0];
            var scales = new float[centres.length];
            numbers.get(centres).get(scales);
            return new SignalModel(
                    card,
                    new Inputs(plain.encoder(), plain.window(), plain.channels(), centres, scales),
                    numbers.slice());
        } catch (IOException | RuntimeException e) {
            throw damaged(file, e);
        }
    }

    /** The file is named if the weights do not fit. */
    Classifier open(Path file) {
        var method = Method.of(card.method());
        var values = new float[weights.limit()];
        weights.get(0, values);
        try {
            if (method.network == null) {
                return new ClassicClassifier(method, inputs, card.labels().size(), values);
            }
            var classifier = NetworkClassifier.untrained(
                    method.network, inputs, card.labels().size(), card.width(), 1);
            classifier.network().replicas().setWeights(values);
            return classifier;
        } catch (IllegalArgumentException e) {
            throw damaged(file, e);
        }
    }

    private static InputException damaged(Path file, Exception cause) {
        return new InputException(
                file
                        + " is missing, damaged or not a model of the bearing or end-of-line study. Choose one from a run's folder \"models\".",
                cause);
    }
}
