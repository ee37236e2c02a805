package burin.imaging;

import burin.domain.InputException;
import burin.imaging.io.TiledImage;

/** The files are readable, but a scan cannot be compared with the engraving file. */
public final class MismatchException extends InputException {
    private static final long serialVersionUID = 1L;

    public MismatchException(TiledImage image, String causeAndRemedy) {
        super(image.file() + ": " + causeAndRemedy);
    }
}
