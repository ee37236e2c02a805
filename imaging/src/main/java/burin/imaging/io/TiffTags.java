package burin.imaging.io;

import burin.domain.Orientation;
import burin.domain.Resolution;
import com.twelvemonkeys.imageio.metadata.CompoundDirectory;
import com.twelvemonkeys.imageio.metadata.Directory;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.jspecify.annotations.Nullable;

/** The tags of one TIFF page, or of an Exif block, which has the same form. */
record TiffTags(Directory directory) {
    static List<TiffTags> read(ImageInputStream input) throws IOException {
        var directories = (CompoundDirectory) new TIFFReader().read(input);
        return IntStream.range(0, directories.directoryCount())
                .mapToObj(directories::getDirectory)
                .map(TiffTags::new)
                .toList();
    }

    /** The tags of the main picture, if the block has any. */
    static List<TiffTags> ofExif(InputStream exif) throws IOException {
        try (var input = new MemoryCacheImageInputStream(exif)) {
            return read(input).stream().limit(1).toList();
        }
    }

    boolean has(int tag) {
        return directory.getEntryById(tag) != null;
    }

    /** Empty if the tag is absent. */
    long[] numbers(int tag) throws IOException {
        var value = value(tag);
        if (value == null) {
            return new long[0];
        } else if (value instanceof Number number) {
            return new long[] {number.longValue()};
        } else if (value instanceof int[] numbers) {
            return Arrays.stream(numbers).asLongStream().toArray();
        } else if (value instanceof long[] numbers) {
            return numbers;
        }
        throw new IOException("tag " + tag + " holds no numbers");
    }

    /** The tag's first number, capped at the largest int. */
    int number(int tag, int absent) throws IOException {
        return (int) Math.min(
                Integer.MAX_VALUE, Arrays.stream(numbers(tag)).findFirst().orElse(absent));
    }

    byte[] bytes(int tag) throws IOException {
        return value(tag) instanceof byte[] bytes ? bytes : new byte[0];
    }

    Orientation orientation() throws IOException {
        int code = number(TIFF.TAG_ORIENTATION, 1);
        return Orientation.of(
                code >= 5 && code <= 8,
                List.of(2, 3, 6, 7).contains(code),
                List.of(3, 4, 7, 8).contains(code));
    }

    @Nullable
    Resolution resolution() throws IOException {
        double unitMm = switch (number(TIFF.TAG_RESOLUTION_UNIT, 2)) {
            case 2 -> Header.MM_PER_INCH;
            case 3 -> 10;
            default -> Double.NaN;
        };
        return value(TIFF.TAG_X_RESOLUTION) instanceof Number x && value(TIFF.TAG_Y_RESOLUTION) instanceof Number y
                ? Header.resolution(x.doubleValue() / unitMm, y.doubleValue() / unitMm)
                : null;
    }

    private @Nullable Object value(int tag) throws EOFException {
        var entry = directory.getEntryById(tag);
        // TwelveMonkeys puts the exception in place of a value that lies past the file's end.
        if (entry != null && entry.getValue() instanceof EOFException) {
            throw new EOFException();
        }
        return entry == null ? null : entry.getValue();
    }
}
