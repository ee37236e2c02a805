package burin.inspection.learning;

import burin.domain.Candidate;
import burin.domain.Crops;
import burin.domain.Finding;
import burin.domain.InputException;
import burin.domain.Patch;
import burin.domain.Progress;
import burin.domain.learning.LayerMaps;
import burin.inference.DefectClassifier;
import burin.inference.Explainer;
import burin.inference.Model;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** How one model sees one finding. Layers and filters count from 1. */
public final class Explanation {
    private static final int MAPS_IN_A_ROW = 8;

    private final Model model;
    private final Finding finding;
    private final List<LayerMaps> layers;

    public Explanation(Models models, String name, Candidate candidate) {
        model = models.load(name);
        try (var classifier = new DefectClassifier(model);
                var explainer = new Explainer(model)) {
            finding = classifier.classify(List.of(candidate), Progress.SILENT).get(0);
            layers = explainer.featureMaps(candidate.crops());
        }
    }

    /** With this model's probability, type and heatmap. */
    public Finding finding() {
        return finding;
    }

    public List<LayerMaps> layers() {
        return layers;
    }

    /** The engraving and scan that excite a filter most. */
    public Crops favouriteInput(int layer, int filter) {
        if (layer < 1
                || layer > layers.size()
                || filter < 1
                || filter > layers.get(layer - 1).maps().size()) {
            throw new InputException("The model has no filter " + filter + " in layer " + layer + ". Its layers have "
                    + layers.stream().map(maps -> maps.maps().size()).toList() + " filters.");
        }
        try (var explainer = new Explainer(model)) {
            return explainer.favouriteInput(layer - 1, filter - 1);
        }
    }

    /** Writes the crops, the heatmap and a sheet of maps for each layer. */
    public void write(Path folder) {
        write(finding.candidate().crops(), folder, "");
        GreyPng.write(finding.heatmap(), folder.resolve("heatmap.png"));
        for (int layer = 0; layer < layers.size(); layer++) {
            GreyPng.write(sheet(layers.get(layer).maps()), folder.resolve("layer-" + (layer + 1) + ".png"));
        }
    }

    public void writeFavouriteInput(int layer, int filter, Path folder) {
        write(favouriteInput(layer, filter), folder, "layer-" + layer + "-filter-" + filter + "-");
    }

    private static void write(Crops crops, Path folder, String prefix) {
        GreyPng.write(crops.engraving(), folder.resolve(prefix + "engraving.png"));
        GreyPng.write(crops.scan(), folder.resolve(prefix + "scan.png"));
    }

    /** Row by row, with a grey line between the maps. */
    private static Patch sheet(List<Patch> maps) {
        int side = maps.get(0).width();
        int width = MAPS_IN_A_ROW * (side + 1) - 1;
        int height = (maps.size() + MAPS_IN_A_ROW - 1) / MAPS_IN_A_ROW * (side + 1) - 1;
        var pixels = new byte[width * height];
        Arrays.fill(pixels, (byte) 96);
        for (int index = 0; index < maps.size(); index++) {
            int corner = (index / MAPS_IN_A_ROW * width + index % MAPS_IN_A_ROW) * (side + 1);
            for (int row = 0; row < side; row++) {
                System.arraycopy(maps.get(index).pixels(), row * side, pixels, corner + row * width, side);
            }
        }
        return new Patch(width, height, pixels);
    }
}
