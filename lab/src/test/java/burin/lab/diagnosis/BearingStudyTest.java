package burin.lab.diagnosis;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import burin.domain.InputException;
import burin.domain.Progress;
import burin.inference.runs.Run;
import burin.inference.runs.Runs;
import burin.lab.Arguments;
import burin.lab.Lab;
import burin.lab.Study;
import burin.lab.Sweep;
import burin.lab.recordings.Listing;
import burin.lab.recordings.RecordingList;
import burin.lab.recordings.Wav;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BearingStudyTest {
    @TempDir
    Path folder;

    private final Study study = new BearingStudy(Rigs::write);
    private final Lab lab = new Lab(List.of(study));

    private Run create(String network, int epochs, int epochSize) {
        return create(network, "", "1", epochs, epochSize);
    }

    private Run create(String network, String optimizer, String width, int epochs, int epochSize) {
        var given = Map.of(
                "network",
                network,
                "optimizer",
                optimizer,
                "parts",
                "transfer",
                "train-on",
                "load 1",
                "seeds",
                "1",
                "width",
                width,
                "epochs",
                Integer.toString(epochs),
                "epoch-size",
                Integer.toString(epochSize));
        return new Runs(folder).create(lab.record(study, Arguments.of(study, given)));
    }

    private Sweep perform(Run run, Progress progress) {
        run.perform(progress, own -> lab.perform(run, note -> {}, own));
        return new Sweep(run.folder());
    }

    @ParameterizedTest
    @CsvSource({"lean, 2, 1024", "knn, 1, 40", "svm, 1, 40", "lda, 1, 40"})
    void aMethodCarriesOverToAnotherLoadAndItsSavedModelDiagnoses(String network, int epochs, int epochSize) {
        var sweep = perform(create(network, epochs, epochSize), Progress.SILENT);

        assertEquals(Map.of("accuracy", 100.0), sweep.result().report().figures());
        var lowThenHigh = FloatBuffer.allocate(12_000)
                .put(Rigs.humming(630, 4000, 8))
                .put(Rigs.humming(4030, 8000, 9))
                .array();
        var diagnosis = Diagnosis.of(
                sweep.models().get(0), Rigs.signal(lowThenHigh).resampled(24_000), folder, List.of(), Progress.SILENT);
        assertEquals("high", diagnosis.label());
        var high = diagnosis.report().plots().get(0).series().get(0).y();
        assertTrue(high.get(0) < 50 && high.get(high.size() - 1) > 50, high.toString());
    }

    /** So few steps cannot settle batch normalisation's statistics, so this looks at the training's own loss. */
    @ParameterizedTest
    @CsvSource({
        "shufflenet, 0.06, 0.02, 64",
        "alpha, 0.06, 0.01, 96",
        "beta, 0.06, 0.01, 96",
        "mobilenet, 0.25, 0.01, 160",
        "resnet, 0.06, 0.003, 64",
        "vgg16, 0.06, 0.001, 64",
        "icn, 0.06, 0.003, 64"
    })
    void aNarrowFormOfEachOfThePapersNetworksLearns(String network, String width, String rate, int epochSize) {
        var sweep = perform(create(network, "adam:rate=" + rate, width, 3, epochSize), Progress.SILENT);

        var losses = new Runs(sweep.folder().resolve("trials"))
                .get(1).points().stream()
                        .filter(point -> point.series().equals(Fitting.TRAINING))
                        .toList();
        assertTrue(losses.get(2).y() < 0.9 * Math.min(Math.log(2), losses.get(0).y()), losses.toString());
    }

    @Test
    void aResumedTrainingEndsWithTheSameModel() throws IOException {
        var interrupted = create("lean", 2, 256);
        assertThrows(
                CancellationException.class,
                () -> perform(interrupted, (stage, fraction) -> {
                    if (fraction > 0.6) {
                        throw new CancellationException();
                    }
                }));

        var resumed =
                SignalModel.load(perform(interrupted, Progress.SILENT).models().get(0));

        assertEquals(
                SignalModel.load(perform(create("lean", 2, 256), Progress.SILENT)
                                .models()
                                .get(0))
                        .weights(),
                resumed.weights());
    }

    @Test
    void aTestFolderIsScoredOnItsOwnLabels() {
        Rigs.write(folder.resolve("data"));
        var test = folder.resolve("test");
        Wav.write(test.resolve("a.wav"), Rigs.RATE_HZ, List.of(Rigs.humming(630, 3072, 8)));
        Wav.write(test.resolve("b.wav"), Rigs.RATE_HZ, List.of(Rigs.humming(630, 1024, 9)));
        RecordingList.write(
                test, List.of(Listing.of("a.wav", "LOW", "", "", 0), Listing.of("b.wav", "high", "", "", 0)));
        var given = Map.of(
                "data",
                folder.resolve("data").toString(),
                "test",
                test.toString(),
                "network",
                "lda",
                "epoch-size",
                "40",
                "seeds",
                "1");

        var sweep = perform(new Runs(folder).create(lab.record(study, Arguments.of(study, given))), Progress.SILENT);

        // One of the four windows has the wrong label.
        assertEquals(Map.of("accuracy", 75.0), sweep.result().report().figures());
    }

    @Test
    void theEpochWithTheLowestLossIsKept() {
        var file = folder.resolve("best");

        List.of(0.5f, 0.2f, 0.4f).forEach(loss -> new BestWeights(file).offer(loss, () -> new float[] {loss}));

        assertArrayEquals(new float[] {0.2f}, new BestWeights(file).weights().orElseThrow());
    }

    @Test
    void aDamagedModelOrAnUnsuitableRecordingIsRefused() throws IOException {
        var model = perform(create("lda", 1, 40), Progress.SILENT).models().get(0);
        var signal = Rigs.signal(Rigs.humming(600, 4000, 1));
        var bytes = Files.readAllBytes(model);
        bytes[bytes.length / 2] ^= 1;
        var damaged = Files.write(folder.resolve("damaged.model"), bytes);

        assertThrows(InputException.class, () -> Diagnosis.of(damaged, signal, folder, List.of(), Progress.SILENT));
        assertThrows(
                InputException.class,
                () -> Diagnosis.of(model, signal.resampled(8000), folder, List.of(), Progress.SILENT));
        assertThrows(
                InputException.class,
                () -> Diagnosis.of(model, Rigs.signal(Rigs.humming(600, 1000, 1)), folder, List.of(), Progress.SILENT));
    }
}
