package burin.domain.learning;

import burin.domain.Patch;
import java.util.List;

/**
 * What one convolution makes of a finding.
 *
 * @param maps one for each filter, all on one scale on which the layer's strongest response is 255
 */
public record LayerMaps(List<Patch> maps) {
    public LayerMaps {
        maps = List.copyOf(maps);
    }
}
