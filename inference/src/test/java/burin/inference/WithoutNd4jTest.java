package burin.inference;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import burin.domain.Progress;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

class WithoutNd4jTest {
    /** Loads this module afresh, and notes what it asks of others. */
    private static final class Afresh extends URLClassLoader {
        private final List<String> others = new CopyOnWriteArrayList<>();

        Afresh() {
            super(
                    new URL[] {Model.class.getProtectionDomain().getCodeSource().getLocation()},
                    Model.class.getClassLoader());
        }

        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (!name.startsWith("burin.inference.")) {
                others.add(name);
                return super.loadClass(name, resolve);
            }
            var known = findLoadedClass(name);
            return known == null ? findClass(name) : known;
        }

        List<String> askedFor(String pattern) {
            return others.stream().filter(name -> name.matches(pattern)).toList();
        }
    }

    @Test
    void theBundledModelScoresWithoutIt() throws Exception {
        try (var loader = new Afresh()) {
            var type = loader.loadClass(DefectClassifier.class.getName());
            try (var classifier = (AutoCloseable) type.getMethod("bundled").invoke(null)) {
                type.getMethod("classify", List.class, Progress.class)
                        .invoke(classifier, List.of(PlantedCrops.candidate("hole", new Random(1))), Progress.SILENT);
            }
            assertNotEquals(List.of(), loader.askedFor("org.bytedeco.opencv.*"));
            assertEquals(List.of(), loader.askedFor("(org.nd4j.linalg|org.deeplearning4j|com.sun.jna).*"));
        }
    }
}
