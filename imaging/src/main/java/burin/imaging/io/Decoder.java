package burin.imaging.io;

import burin.domain.InputException;
import java.io.IOException;
import java.util.OptionalLong;

/** Reads one file format. A damaged file must end in an exception, never in made-up rows. */
interface Decoder {
    Header header();

    PixelFormat format();

    /** Hands every row to the sink once. */
    void decode(Rows sink) throws IOException;

    /** Where the first row lies, if the file holds its rows one after the other, each pixel a byte of grey, 0 black. */
    default OptionalLong plainRows() {
        return OptionalLong.empty();
    }

    /** Goes by the file's first bytes, whatever its name. */
    static Decoder of(ImageFile file) throws IOException {
        return switch (file.size() < 2 ? 0 : file.bytes(0, 2).getChar()) {
            case 0x4949, 0x4d4d -> new TiffDecoder(file);
            case 0x8950 -> new PngDecoder(file);
            case 0xffd8 -> new JpegDecoder(file);
            case 0x424d -> BmpDecoder.of(file);
            default ->
                throw new InputException(file.path()
                        + (file.size() == 0
                                ? " is empty. Wait until it is fully written, or copy it again."
                                : " is not a TIFF, PNG, JPEG or BMP image. Export it in one of these formats."));
        };
    }
}
