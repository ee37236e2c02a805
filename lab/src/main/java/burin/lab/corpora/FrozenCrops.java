package burin.lab.corpora;

import burin.domain.Crops;
import burin.domain.learning.DataSet;
import burin.domain.learning.Part;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * One of the plant's data sets, which keeps its own division by design.
 *
 * @param pictures by the entries' positions
 */
public record FrozenCrops(String id, List<DataSet.Entry> entries, IntFunction<Crops> pictures) {
    private static final int SIDE = 48;
    private static final int PLANE = SIDE * SIDE;
    private static final int MIDDLE_GREY = 128;
    private static final int DIFFERENCE_GAIN = 2;

    public Corpus corpus() {
        Corpus.requireRoom("Data set " + id, 3.0 * PLANE * entries.size());
        var note = "Inputs are the middle " + SIDE + "×" + SIDE + " pixels of engraving, scan and their difference.";
        return new Corpus(
                        Corpus.Kind.CROPS,
                        List.of(3, SIDE, SIDE),
                        part(Part.TRAINING),
                        part(Part.VALIDATION),
                        part(Part.TEST),
                        List.of(note))
                .checked("Data set " + id);
    }

    private List<Item> part(Part part) {
        return IntStream.range(0, entries.size())
                .filter(position -> entries.get(position).part() == part)
                .<Item>mapToObj(position ->
                        new Item.Picture(entries.get(position).label(), middle(pictures.apply(position)), MIDDLE_GREY))
                .toList();
    }

    private static byte[] middle(Crops crops) {
        var pixels = new byte[3 * PLANE];
        int corner = (crops.side() - SIDE) / 2;
        for (int index = 0; index < PLANE; index++) {
            int x = clamped(corner + index % SIDE, crops.side() - 1);
            int y = clamped(corner + index / SIDE, crops.side() - 1);
            int engraving = crops.engraving().at(x, y);
            int scan = crops.scan().at(x, y);
            pixels[index] = (byte) engraving;
            pixels[PLANE + index] = (byte) scan;
            pixels[2 * PLANE + index] = (byte) clamped(MIDDLE_GREY + DIFFERENCE_GAIN * (scan - engraving), 255);
        }
        return pixels;
    }

    private static int clamped(int value, int most) {
        return Math.max(0, Math.min(most, value));
    }
}
