package burin.inference;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.nd4j.linalg.api.buffer.DataBuffer;
import org.nd4j.linalg.api.buffer.factory.DataBufferFactory;
import org.nd4j.linalg.cpu.nativecpu.buffer.DoubleBuffer;
import org.nd4j.linalg.cpu.nativecpu.buffer.FloatBuffer;
import org.nd4j.linalg.factory.Nd4j;

/**
 * Notes on the CPU what a card would have to copy to the host. While it is open, ND4J's buffers report the methods in
 * which {@code BaseCudaDataBuffer} calls {@code synchronizeHostData}, and networks take the card's route, without
 * oneDNN. It cannot see what native code does.
 */
final class HostCopies implements AutoCloseable {
    private static final List<Copy> COPIES = new CopyOnWriteArrayList<>();

    private final DataBufferFactory factory = Nd4j.getDataBufferFactory();
    private final Field place = Nd4j.class.getDeclaredField("DATA_BUFFER_FACTORY_INSTANCE");

    record Copy(long values, String caller) {}

    HostCopies() throws ReflectiveOperationException {
        place.setAccessible(true);
        place.set(
                null,
                Proxy.newProxyInstance(
                        getClass().getClassLoader(),
                        new Class<?>[] {DataBufferFactory.class},
                        (proxy, method, arguments) -> watched(method.invoke(factory, arguments))));
        Nd4j.getEnvironment().allowHelpers(false);
    }

    /** The copies of more than one value that the work causes. */
    List<Copy> during(Runnable work) {
        COPIES.clear();
        work.run();
        return List.copyOf(COPIES);
    }

    private static Object watched(Object made) throws ReflectiveOperationException {
        if (!(made instanceof FloatBuffer || made instanceof DoubleBuffer) || ((DataBuffer) made).length() < 2) {
            return made;
        }
        var twin = new Watched((DataBuffer) made);
        for (Class<?> type = FloatBuffer.class.getSuperclass(); type != Object.class; type = type.getSuperclass()) {
            for (var field : type.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers())) {
                    field.setAccessible(true);
                    field.set(twin, field.get(made));
                }
            }
        }
        return twin;
    }

    @Override
    public void close() throws IllegalAccessException {
        Nd4j.getEnvironment().allowHelpers(true);
        place.set(null, factory);
    }

    /** Takes over all fields of a buffer, and keeps that one from being freed. */
    private static final class Watched extends org.nd4j.linalg.cpu.nativecpu.buffer.BaseCpuDataBuffer {
        private static final long serialVersionUID = 1L;

        private final DataBuffer original;

        Watched(DataBuffer original) {
            this.original = original;
        }

        private void note() {
            var callers = StackWalker.getInstance()
                    .walk(frames -> frames.skip(2).limit(6).toList().toString());
            // The CPU's backend fills an operation's few arguments value by value.
            if (!callers.contains("extraArgsDataBuff")) {
                COPIES.add(new Copy(length(), callers));
            }
        }

        @Override
        public double getDouble(long index) {
            note();
            return original.getDouble(index);
        }

        @Override
        public float getFloat(long index) {
            note();
            return original.getFloat(index);
        }

        @Override
        public int getInt(long index) {
            note();
            return original.getInt(index);
        }

        @Override
        public long getLong(long index) {
            note();
            return original.getLong(index);
        }

        @Override
        public Number getNumber(long index) {
            note();
            return original.getNumber(index);
        }

        @Override
        public void put(long index, float value) {
            note();
            original.put(index, value);
        }

        @Override
        public void put(long index, double value) {
            note();
            original.put(index, value);
        }

        @Override
        public void put(long index, int value) {
            note();
            original.put(index, value);
        }

        @Override
        public float[] asFloat() {
            note();
            return original.asFloat();
        }

        @Override
        public double[] asDouble() {
            note();
            return original.asDouble();
        }

        /** Behind all of {@code asNio}. */
        @Override
        protected ByteBuffer wrappedBuffer() {
            note();
            return super.wrappedBuffer();
        }

        @Override
        public DataBuffer dup() {
            note();
            return original.dup();
        }

        @Override
        protected void initTypeAndSize() {}

        @Override
        protected DataBuffer create(long length) {
            throw new UnsupportedOperationException();
        }

        @Override
        public DataBuffer create(double[] values) {
            throw new UnsupportedOperationException();
        }

        @Override
        public DataBuffer create(float[] values) {
            throw new UnsupportedOperationException();
        }

        @Override
        public DataBuffer create(int[] values) {
            throw new UnsupportedOperationException();
        }
    }
}
