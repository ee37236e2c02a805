package burin.domain.learning;

import burin.domain.Patch;
import java.util.List;

/**
 * What one convolution makes of a finding.
 *
 * @param maps one for each filter, with the square root of each response, scaled so that the layer's strongest is 255
 */
public record LayerMaps(List<Patch> maps) {
    public LayerMaps {
        maps = List.copyOf(maps);
    }
}
