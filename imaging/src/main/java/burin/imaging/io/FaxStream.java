package burin.imaging.io;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/**
 * The fax codings of ITU-T T.4 and T.6, as rows of packed bits in which a black run is ones. Where a fax machine would
 * patch up a bad row, this refuses it.
 */
final class FaxStream extends BlockStream {
    enum Coding {
        RUNS,
        GROUP_3_1D,
        GROUP_3_2D,
        GROUP_4
    }

    private static final int LONGEST_CODE = 13;
    private static final int LONGEST_FINAL_RUN = 63;
    private static final int END_OF_LINE_ZEROS = 11;

    /** The codes for runs of 0 to 63, then 64 to 2560 in steps of 64. Each has a 1 put before it to mark its length. */
    private static final int[] WHITE_RUNS = lookUpTable("""
            135 47 17 18 1b 1c 1e 1f 33 34 27 28 48 43 74 75
            6a 6b a7 8c 88 97 83 84 a8 ab 93 a4 98 102 103 11a
            11b 112 113 114 115 116 117 128 129 12a 12b 12c 12d 104 105 10a
            10b 152 153 154 155 124 125 158 159 15a 15b 14a 14b 132 133 134
            3b 32 57 b7 136 137 164 165 168 167 2cc 2cd 2d2 2d3 2d4 2d5
            2d6 2d7 2d8 2d9 2da 2db 298 299 29a 58 29b 808 80c 80d 1012 1013
            1014 1015 1016 1017 101c 101d 101e 101f
            """);

    private static final int[] BLACK_RUNS = lookUpTable("""
            437 a 7 6 b 13 12 23 45 44 84 85 87 104 107 218
            417 418 408 867 868 86c 837 828 817 818 10ca 10cb 10cc 10cd 1068 1069
            106a 106b 10d2 10d3 10d4 10d5 10d6 10d7 106c 106d 10da 10db 1054 1055 1056 1057
            1064 1065 1052 1053 1024 1037 1038 1027 1028 1058 1059 102b 102c 105a 1066 1067
            40f 10c8 10c9 105b 1033 1034 1035 206c 206d 204a 204b 204c 204d 2072 2073 2074
            2075 2076 2077 2052 2053 2054 2055 205a 205b 2064 2065 808 80c 80d 1012 1013
            1014 1015 1016 1017 101c 101d 101e 101f
            """);

    private final BitReader bits;
    private final int width;
    private final Coding coding;
    private final byte[] row;
    private int served;
    /** The columns at which the colour changes, starting from white. */
    private int[] changes;

    private int[] changesAbove;
    private int count;

    FaxStream(InputStream packed, int width, Coding coding) {
        this.bits = new BitReader(packed);
        this.width = width;
        this.coding = coding;
        row = new byte[(width + 7) / 8];
        served = row.length;
        changes = new int[width + 8];
        changesAbove = new int[width + 8];
    }

    /** Maps any 13 bits to the run that they start with, times 16, plus the length of its code. */
    private static int[] lookUpTable(String codes) {
        var table = new int[1 << LONGEST_CODE];
        var marked = Arrays.stream(codes.strip().split("\\s+"))
                .mapToInt(code -> Integer.parseInt(code, 16))
                .toArray();
        for (int index = 0; index < marked.length; index++) {
            int length = 31 - Integer.numberOfLeadingZeros(marked[index]);
            int first = (marked[index] - (1 << length)) << (LONGEST_CODE - length);
            int run = index <= LONGEST_FINAL_RUN ? index : (index - LONGEST_FINAL_RUN) * 64;
            Arrays.fill(table, first, first + (1 << (LONGEST_CODE - length)), run * 16 + length);
        }
        return table;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        if (served == row.length) {
            decodeRow();
            served = 0;
        }
        int taken = Math.min(length, row.length - served);
        System.arraycopy(row, served, bytes, offset, taken);
        served += taken;
        return taken;
    }

    private void decodeRow() throws IOException {
        var above = changes;
        Arrays.fill(above, count, count + 4, width);
        changes = changesAbove;
        changesAbove = above;
        count = 0;
        if (coding == Coding.RUNS) {
            bits.skipToByte();
        } else if (coding != Coding.GROUP_4) {
            skipEndOfLine();
        }
        if (coding == Coding.GROUP_4 || (coding == Coding.GROUP_3_2D && bits.take(1) == 0)) {
            decodeAgainstRowAbove();
        } else {
            for (int x = 0; x < width; ) {
                x = change(x, x + run());
            }
        }
        Arrays.fill(row, (byte) 0);
        for (int index = 0; index < count; index += 2) {
            blacken(changes[index], index + 1 < count ? changes[index + 1] : width);
        }
    }

    private void skipEndOfLine() throws IOException {
        if (bits.peek(END_OF_LINE_ZEROS) == 0) {
            int bit = 0;
            while (bit == 0) {
                bit = bits.take(1);
            }
        }
    }

    private void decodeAgainstRowAbove() throws IOException {
        int guide = 0;
        for (int x = -1; x < width; ) {
            // T.4's b1: the first change above that lies right of x and turns to the other colour.
            while (guide > 0 && changesAbove[guide - 1] > x) {
                guide--;
            }
            while (changesAbove[guide] <= x || (guide + count) % 2 != 0) {
                guide++;
            }
            int from = Math.max(0, x);
            int zeros = Integer.numberOfLeadingZeros(bits.peek(6)) - (Integer.SIZE - 6);
            bits.take(zeros + 1);
            switch (zeros) {
                case 0 -> x = change(from, changesAbove[guide]);
                case 1, 4, 5 -> x = change(from, changesAbove[guide] + (2 * bits.take(1) - 1) * Math.max(1, zeros - 2));
                case 2 -> {
                    int middle = change(from, from + run());
                    x = change(middle, middle + run());
                }
                case 3 -> x = changesAbove[guide + 1];
                default -> throw damaged();
            }
        }
    }

    /** Reads the length of a run of the current colour. */
    private int run() throws IOException {
        var table = count % 2 == 0 ? WHITE_RUNS : BLACK_RUNS;
        for (int total = 0; total <= width; ) {
            int entry = table[bits.peek(LONGEST_CODE)];
            if (entry == 0) {
                break;
            }
            bits.take(entry % 16);
            total += entry / 16;
            if (entry / 16 <= LONGEST_FINAL_RUN) {
                return total;
            }
        }
        throw damaged();
    }

    private int change(int from, int to) throws IOException {
        if (to < from || to > width || count > width + 2) {
            throw damaged();
        }
        changes[count++] = to;
        return to;
    }

    private void blacken(int from, int to) {
        if (from < to) {
            int first = from / 8;
            int last = (to - 1) / 8;
            int head = 0xff >> (from % 8);
            int tail = 0xff80 >> ((to - 1) % 8);
            if (first == last) {
                row[first] |= (byte) (head & tail);
            } else {
                row[first] |= (byte) head;
                Arrays.fill(row, first + 1, last, (byte) 0xff);
                row[last] = (byte) tail;
            }
        }
    }

    private static IOException damaged() {
        return new IOException("a fax-coded row is broken");
    }
}
