package burin.inference;

import burin.domain.Crops;
import burin.domain.Patch;
import burin.domain.Region;
import burin.domain.learning.LayerMaps;
import burin.inference.training.Floats;
import burin.inference.training.Replicas;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.deeplearning4j.nn.multilayer.MultiLayerNetwork;

/** Shows what goes on inside a model. Thread-safe. */
public final class Explainer implements AutoCloseable {
    private static final int STARTS = 4;
    private static final int STEPS = 40;
    private static final float GREY_LEVELS_A_STEP = 5;
    private static final int NOISE = 40;

    private final Blueprint blueprint;
    private final Architecture architecture;
    private final Replicas<MultiLayerNetwork> replicas;

    public Explainer(Model model) {
        blueprint = model.blueprint();
        architecture = blueprint.architecture();
        replicas = Replicas.of(blueprint.configuration(0), 1);
        replicas.setWeights(model.weights());
    }

    /** The maps of each convolution, for the view of the crops that differs most. */
    public List<LayerMaps> featureMaps(Crops crops) {
        return pass(
                List.of(architecture.strongestView(crops)),
                pass -> blueprint.convolutions().stream()
                        .map(layer -> maps(
                                Floats.of(pass.output(layer)),
                                blueprint.layers().get(layer)))
                        .toList());
    }

    private static LayerMaps maps(float[] values, Blueprint.Placed layer) {
        float peak = Float.MIN_NORMAL;
        for (float value : values) {
            peak = Math.max(peak, value);
        }
        var pixels = new byte[values.length];
        for (int index = 0; index < values.length; index++) {
            pixels[index] = (byte) Math.round(255 * Math.sqrt(values[index] / peak));
        }
        int cells = layer.side() * layer.side();
        return new LayerMaps(IntStream.range(0, layer.outputs())
                .mapToObj(filter -> new Patch(
                        layer.side(), layer.side(), Arrays.copyOfRange(pixels, filter * cells, (filter + 1) * cells)))
                .toList());
    }

    /**
     * The engraving and scan that raise a filter's mean response most, found by gradient ascent from noise (Erhan et al.
     * 2009). Convolution and filter count from 0.
     */
    public Crops favouriteInput(int convolution, int filter) {
        int layer = blueprint.convolutions().get(convolution);
        var random = new Random(1);
        var views = IntStream.range(0, STARTS)
                .mapToObj(start -> view(noise(random), noise(random)))
                .toList();
        for (int step = 0; step < STEPS; step++) {
            var current = views;
            var gradient = pass(current, pass -> Floats.of(pass.inputGradient(layer, filter)));
            views = IntStream.range(0, STARTS)
                    .mapToObj(row -> climbed(current.get(row), gradient, row * architecture.inputSize()))
                    .toList();
        }
        var best = views.get(pass(
                views,
                pass -> pass.output(layer).sum(2, 3).getColumn(filter).argMax().getInt(0)));
        var area = new Region(0, 0, best.side(), best.side());
        return new Crops(area, best.engraving(), best.scan(), null, (int) best.extent());
    }

    /** Each input value depends on one place of the pictures, so two more encodings give a picture's whole gradient. */
    private View climbed(View view, float[] gradient, int offset) {
        var engraving = slope(nudged -> view(nudged, view.scan()), view.engraving(), gradient, offset);
        var scan = slope(nudged -> view(view.engraving(), nudged), view.scan(), gradient, offset);
        return view(moved(view.engraving(), engraving), moved(view.scan(), scan));
    }

    private float[] slope(Function<Patch, View> with, Patch picture, float[] gradient, int offset) {
        var nudge = new float[picture.pixels().length];
        var above = new float[architecture.inputSize()];
        var below = new float[architecture.inputSize()];
        Arrays.fill(nudge, 1);
        architecture.encode(with.apply(moved(picture, nudge)), Augmentation.NONE, above, 0);
        Arrays.fill(nudge, -1);
        architecture.encode(with.apply(moved(picture, nudge)), Augmentation.NONE, below, 0);
        var slope = new float[nudge.length];
        for (int index = 0; index < above.length; index++) {
            slope[index % slope.length] += gradient[offset + index] * (above[index] - below[index]);
        }
        return slope;
    }

    /** By one step along the direction, whatever its length. */
    private static Patch moved(Patch picture, float[] direction) {
        double squares = Float.MIN_NORMAL;
        for (float value : direction) {
            squares += (double) value * value;
        }
        double scale = GREY_LEVELS_A_STEP / Math.sqrt(squares / direction.length);
        var pixels = new byte[direction.length];
        for (int index = 0; index < pixels.length; index++) {
            long grey = Math.round((picture.pixels()[index] & 0xff) + scale * direction[index]);
            pixels[index] = (byte) Math.max(0, Math.min(255, grey));
        }
        return new Patch(picture.width(), picture.height(), pixels);
    }

    private Patch noise(Random random) {
        var pixels = new byte[architecture.side() * architecture.side()];
        for (int index = 0; index < pixels.length; index++) {
            pixels[index] = (byte) (Augmentation.MID_GREY + random.nextInt(-NOISE, NOISE + 1));
        }
        return new Patch(architecture.side(), architecture.side(), pixels);
    }

    private static View view(Patch engraving, Patch scan) {
        return new View(engraving, scan, 0, 0, 1, scan.width() / 2.0);
    }

    private synchronized <T> T pass(List<View> views, Function<ForwardPass, T> reader) {
        return replicas.onFirst(network -> ForwardPass.run(network, architecture, views, views.size(), reader));
    }

    @Override
    public synchronized void close() {
        replicas.close();
    }
}
