package burin.domain.records;

import burin.domain.Region;

/** A finding's square pictures as they are stored: each one zlib stream of grey bytes, row by row. */
@SuppressWarnings("ArrayRecordComponent")
public record PackedCrops(Region area, int side, byte[] scan, byte[] engraving, byte[] heatmap) {
    public int bytes() {
        return scan.length + engraving.length + heatmap.length;
    }
}
