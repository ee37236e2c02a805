package burin.imaging.numeric;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Eight bytes of an array at a time, the first in the lowest bits. */
public final class Words {
    public static final long ONE_IN_EACH_PAIR = 0x0001000100010001L;
    public static final long EVEN_BYTES = 0xff * ONE_IN_EACH_PAIR;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

    private Words() {}

    /** Mispredicts only where a value is out of range, which is seldom. */
    public static byte saturated(int grey) {
        return (byte) ((grey & ~0xff) == 0 ? grey : ~grey >> 31);
    }

    public static long get(byte[] bytes, int at) {
        return (long) LONGS.get(bytes, at);
    }

    public static void put(byte[] bytes, int at, long word) {
        LONGS.set(bytes, at, word);
    }

    /** Stores the lower byte of each pair, four bytes in all. */
    public static void putEven(byte[] bytes, int at, long word) {
        long even = word & EVEN_BYTES;
        even |= even >> 8;
        INTS.set(bytes, at, (int) (even & 0xffff) | (int) (even >> 32) << 16);
    }
}
