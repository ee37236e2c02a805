package burin.imaging.io;

import java.util.function.Consumer;

/** Takes a file's rows as they are stored. */
@FunctionalInterface
interface Rows {
    /** One thread's run of rows, from {@code top} to just above {@code bottom}. */
    Consumer<byte[]> run(PixelFormat format, int top, int bottom);
}
