package burin.lab.recordings;

import burin.domain.InputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.zip.InflaterInputStream;
import us.hebi.matlab.mat.format.Mat5;
import us.hebi.matlab.mat.types.Array;
import us.hebi.matlab.mat.types.Char;
import us.hebi.matlab.mat.types.Matrix;
import us.hebi.matlab.mat.types.Sources;
import us.hebi.matlab.mat.types.Sparse;
import us.hebi.matlab.mat.types.Struct;

/** The real matrices of a MAT file of version 5 to 7, also those inside structs. */
public final class MatVariables {
    private static final int HEADER_BYTES = 128;
    private static final int COMPRESSED = 15;

    private MatVariables() {}

    /**
     * Gives each matrix's columns, taking its longer side as time. A struct's field is named {@code struct.field}, and
     * an element of an array of structs by its own field {@code Name} if it has one.
     *
     * @throws InputException if the file is not sound
     */
    public static Map<String, double[][]> read(Path file) {
        try {
            SignalFile.requireRoom(file, Files.size(file));
            var bytes = Files.readAllBytes(file);
            if (new String(bytes, 0, Math.min(bytes.length, 10), StandardCharsets.ISO_8859_1).equals("MATLAB 7.3")) {
                throw new InputException(
                        file + " is a MAT 7.3 file, which Burin does not read. Save it with the option -v7.");
            }
            verify(file, bytes);
            var variables = new LinkedHashMap<String, double[][]>();
            try (var mat = Mat5.newReader(Sources.wrap(bytes))
                    .disableSubsystemProcessing()
                    .readMat()) {
                mat.getEntries().forEach(entry -> collect(file, entry.getName(), entry.getValue(), variables));
            }
            return variables;
        } catch (InputException e) {
            throw e;
        } catch (IOException | RuntimeException | OutOfMemoryError | StackOverflowError e) {
            // The library allocates whatever a damaged header claims.
            throw new InputException(
                    file + " is damaged, cut short or not a MAT file. Copy it again, or save it with the option -v7.",
                    e);
        }
    }

    /** The library stops reading before a compressed variable's checksum, and would pass damaged values on. */
    private static void verify(Path file, byte[] content) throws IOException {
        var bytes = ByteBuffer.wrap(content);
        bytes.order(bytes.get(HEADER_BYTES - 2) == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN)
                .position(HEADER_BYTES);
        long unpacked = 0;
        var piece = new byte[1 << 16];
        while (bytes.remaining() >= 2 * Integer.BYTES) {
            int type = bytes.getInt();
            int length = bytes.getInt();
            Objects.checkFromIndexSize(bytes.position(), length, bytes.limit());
            if (type == COMPRESSED) {
                try (var stream =
                        new InflaterInputStream(new ByteArrayInputStream(content, bytes.position(), length))) {
                    for (int count = stream.read(piece); count >= 0; count = stream.read(piece)) {
                        unpacked += count;
                        SignalFile.requireRoom(file, unpacked);
                    }
                }
            }
            bytes.position(bytes.position() + length);
        }
    }

    private static void collect(Path file, String name, Array array, Map<String, double[][]> variables) {
        if (array instanceof Struct struct) {
            for (int index = 0; index < struct.getNumElements(); index++) {
                var element = struct.getNumElements() == 1 ? name : name + "(" + (index + 1) + ")";
                if (struct.getFieldNames().contains("Name")
                        && struct.get("Name", index) instanceof Char own
                        && own.getNumElements() > 0) {
                    element = name + "." + own.getString();
                }
                for (var field : struct.getFieldNames()) {
                    collect(
                            file,
                            field.equals("Data") ? element : element + "." + field,
                            struct.get(field, index),
                            variables);
                }
            }
        } else if (array instanceof Matrix matrix
                && !(matrix instanceof Sparse)
                && !matrix.isComplex()
                && matrix.getNumDimensions() == 2
                && matrix.getNumElements() > 0) {
            SignalFile.requireRoom(file, (long) matrix.getNumElements() * Double.BYTES);
            variables.put(name, columns(matrix));
        }
    }

    private static double[][] columns(Matrix matrix) {
        boolean upright = matrix.getNumRows() >= matrix.getNumCols();
        var columns = new double[Math.min(matrix.getNumRows(), matrix.getNumCols())]
                [Math.max(matrix.getNumRows(), matrix.getNumCols())];
        for (int index = 0; index < columns.length; index++) {
            int channel = index;
            Arrays.setAll(
                    columns[channel],
                    time -> upright ? matrix.getDouble(time, channel) : matrix.getDouble(channel, time));
        }
        return columns;
    }
}
