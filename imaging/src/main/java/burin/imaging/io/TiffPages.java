package burin.imaging.io;

import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import java.io.EOFException;
import java.io.IOException;
import java.util.HashSet;

/** The first of a TIFF's pages, and how many it has. Previews and masks do not count. */
record TiffPages(TiffTags first, int count) {
    private static final int PREVIEW_OR_MASK = 0b101;
    private static final int MOST_PAGES = 100_000;

    static TiffPages of(ImageFile file) throws IOException {
        TiffTags first = null;
        int count = 0;
        var visited = new HashSet<Long>();
        var tags = TiffTags.first(file::bytes);
        var lone = tags.nextOffset() == 0;
        while (true) {
            if (tags.cutAt(file.size())) {
                throw new EOFException();
            }
            if (lone || (tags.number(TIFF.TAG_SUBFILE_TYPE, 0) & PREVIEW_OR_MASK) == 0) {
                first = first == null ? tags : first;
                count++;
            }
            if (tags.nextOffset() == 0) {
                break;
            }
            if (!visited.add(tags.nextOffset()) || visited.size() == MOST_PAGES) {
                throw new IOException("its list of pages has no end");
            }
            tags = tags.next();
        }
        if (first == null) {
            throw new IOException("it holds only previews");
        }
        return new TiffPages(first, count);
    }
}
