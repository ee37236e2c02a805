package burin.imaging.io;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Undoes the differences between neighbouring pixels that make a TIFF's rows compress well.
 *
 * @param step how many samples lie between neighbours
 */
record TiffPredictor(int code, SampleType type, int step) {
    private static final int SAMPLES = 2;
    private static final int FLOAT_BYTES = 3;

    static TiffPredictor of(int code, SampleType type, int step) throws UnsupportedImageException {
        if (code > FLOAT_BYTES || (code >= SAMPLES && (type.bits() < 8 || Integer.bitCount(type.bits()) != 1))) {
            throw new UnsupportedImageException("predictor " + code + " with samples of " + type.bits() + " bits");
        }
        return new TiffPredictor(code, type, step);
    }

    void undo(byte[] row) {
        if (code == FLOAT_BYTES) {
            addUpBytes(row);
            interleave(row);
        } else if (code == SAMPLES && type.bits() == 8) {
            addUpBytes(row);
        } else if (code == SAMPLES && type.bits() == 16) {
            addUpShorts(ByteBuffer.wrap(row).order(type.order()));
        } else if (code == SAMPLES) {
            addUpWide(ByteBuffer.wrap(row).order(type.order()));
        }
    }

    private void addUpBytes(byte[] row) {
        for (int channel = 0; channel < step; channel++) {
            int sum = 0;
            for (int at = channel; at < row.length; at += step) {
                sum += row[at];
                row[at] = (byte) sum;
            }
        }
    }

    private void addUpShorts(ByteBuffer row) {
        for (int channel = 0; channel < step; channel++) {
            int sum = 0;
            for (int at = 2 * channel; at < row.limit(); at += 2 * step) {
                sum += row.getShort(at);
                row.putShort(at, (short) sum);
            }
        }
    }

    private void addUpWide(ByteBuffer row) {
        int size = type.bits() / 8;
        for (int from = 0, at = size * step; at < row.limit(); from += size, at += size) {
            if (size == Integer.BYTES) {
                row.putInt(at, row.getInt(at) + row.getInt(from));
            } else {
                row.putLong(at, row.getLong(at) + row.getLong(from));
            }
        }
    }

    /** The row holds the highest byte of every sample, then the second of every sample, and so on. */
    private void interleave(byte[] row) {
        int size = type.bits() / 8;
        int count = row.length / size;
        var parted = row.clone();
        for (int part = 0; part < size; part++) {
            int place = type.order() == ByteOrder.BIG_ENDIAN ? part : size - 1 - part;
            for (int index = 0; index < count; index++) {
                row[index * size + place] = parted[part * count + index];
            }
        }
    }
}
