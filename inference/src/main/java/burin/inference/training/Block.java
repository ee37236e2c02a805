package burin.inference.training;

import static org.nd4j.linalg.indexing.NDArrayIndex.interval;

import java.util.ArrayList;
import java.util.List;
import org.deeplearning4j.nn.api.Model;
import org.nd4j.linalg.api.ndarray.INDArray;

/**
 * The stretch of the flat parameter vector that one layer's weights, biases or statistics take up.
 *
 * @param name the layer's and the parameter's, as in {@code 0_W}
 */
public record Block(String name, int from, int length) {
    /** Layers order their parameters as they please, so each is marked and then looked for. */
    static List<Block> of(Model network) {
        var weights = Floats.of(network.params());
        var names = new ArrayList<String>();
        network.paramTable().forEach((name, parameter) -> {
            parameter.assign(names.size());
            names.add(name);
        });
        var marks = Floats.of(network.params());
        Floats.assign(network.params(), weights);
        var blocks = new ArrayList<Block>();
        for (int from = 0, to = 1; to <= marks.length; to++) {
            if (to == marks.length || marks[to] != marks[from]) {
                blocks.add(new Block(names.get((int) marks[from]), from, to - from));
                from = to;
            }
        }
        return blocks;
    }

    /** Whether it holds batch normalisation's running mean or spread, which no optimizer may touch. */
    public boolean statistic() {
        return name.endsWith("_mean") || name.endsWith("_var") || name.endsWith("_log10stdev");
    }

    /** The same values in as few stretches of at most this length as can be. */
    static List<Block> regrouped(List<Block> blocks, int longest) {
        var stretches = new ArrayList<Block>();
        for (var block : blocks) {
            int from = block.from;
            if (!stretches.isEmpty() && stretches.get(stretches.size() - 1).to() == from) {
                from = stretches.remove(stretches.size() - 1).from;
            }
            while (from < block.to()) {
                int length = Math.min(longest, block.to() - from);
                stretches.add(new Block(block.name, from, length));
                from += length;
            }
        }
        return stretches;
    }

    private int to() {
        return from + length;
    }

    /** A view of this stretch of a flat vector. */
    public INDArray in(INDArray vector) {
        return vector.get(interval(from, to()));
    }
}
