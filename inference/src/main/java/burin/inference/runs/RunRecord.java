package burin.inference.runs;

import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * What a run is to do. It never changes, and suffices to repeat the run.
 *
 * @param kind says who performs it, such as {@code training}
 * @param title for people
 * @param settings paths in them are absolute, since another process reads them
 */
public record RunRecord(String kind, String title, Map<String, String> settings) {
    public RunRecord {
        Objects.requireNonNull(kind);
        Objects.requireNonNull(title);
        settings = Collections.unmodifiableMap(new TreeMap<>(settings));
    }

    /** A setting that every run of this kind has. */
    public String setting(String name) {
        return Objects.requireNonNull(settings.get(name), name);
    }
}
