package burin.domain.records;

import burin.domain.Sha256;
import java.util.HexFormat;

/** A report's bytes. Nobody writes to them once they are here. */
@SuppressWarnings("ArrayRecordComponent")
public record ReportFile(Edition edition, Format format, byte[] content) {
    public String sha256() {
        return HexFormat.of().formatHex(Sha256.start().digest(content));
    }
}
