package burin.inference;

import static org.bytedeco.opencv.global.opencv_core.CV_32F;
import static org.bytedeco.opencv.global.opencv_dnn.readNetFromONNX;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Stream;
import onnx.Onnx;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.opencv.opencv_core.Mat;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class OnnxExportTest {
    @ParameterizedTest
    @EnumSource(Network.class)
    void openCvComputesWhatDeeplearning4jDoes(Network network, @TempDir Path folder) throws IOException {
        var model = PlantedCrops.untrained(network);
        var architecture = network.architecture();
        var random = new Random(1);
        var views = Stream.of("hole", "pale")
                .map(label -> architecture.strongestView(
                        PlantedCrops.candidate(label, random).crops()))
                .toList();
        var values = new float[2 * architecture.inputSize()];
        architecture.encode(views.get(0), Augmentation.NONE, values, 0);
        architecture.encode(views.get(1), Augmentation.NONE, values, architecture.inputSize());
        int labels = model.card().labels().size();
        var probabilities = new float[2 * labels];
        var file = folder.resolve("plant.onnx");

        var card = Files.readString(model.exportOnnx(file));
        try (var net = readNetFromONNX(file.toString());
                var input = new Mat(
                        new int[] {2, architecture.channels(), architecture.side(), architecture.side()}, CV_32F)) {
            new FloatPointer(input.data()).put(values);
            net.setInput(input, "crops", 1, null);
            new FloatPointer(net.forward("probabilities").data()).get(probabilities);
        }

        try (var engine = new Nd4jEngine(model)) {
            var answers = engine.answer(views);
            for (int row = 0; row < 2; row++) {
                var opinion = answers.get(row).logits().opinion(model.card().labels(), 1.5);
                int type = model.card().labels().indexOf(opinion.type());
                assertEquals(1 - opinion.probability(), probabilities[row * labels], 1e-5);
                assertEquals(
                        opinion.probability() * opinion.typeProbability(), probabilities[row * labels + type], 1e-5);
            }
        }
        assertTrue(Math.abs(probabilities[0] - probabilities[labels]) > 1e-4, "The input makes no difference");
        assertTrue(card.contains(model.card().id()));
        var metadata = Onnx.ModelProto.parseFrom(Files.readAllBytes(file)).getMetadataProps(0);
        assertEquals(card.strip(), metadata.getValue());
    }
}
