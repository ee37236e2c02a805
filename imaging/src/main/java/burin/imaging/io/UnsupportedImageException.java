package burin.imaging.io;

import java.io.IOException;

/** A file that may well be sound but is of a kind that Burin does not read. */
final class UnsupportedImageException extends IOException {
    private static final long serialVersionUID = 1L;

    /** The feature completes "the file uses ...". */
    UnsupportedImageException(String feature) {
        this(feature, "Export it as an 8-bit or 16-bit TIFF, uncompressed or with LZW or Deflate.");
    }

    UnsupportedImageException(String feature, String remedy) {
        super(feature + ". " + remedy);
    }
}
