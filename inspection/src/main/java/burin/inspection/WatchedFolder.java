package burin.inspection;

import burin.domain.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Finds the jobs that have arrived in a folder and are fully written. It is asked again and again from one thread,
 * because network shares do not announce changes reliably.
 */
public final class WatchedFolder {
    /** How long a job's files must stay the same before they count as written. */
    public static final Duration QUIET = Duration.ofSeconds(10);

    private final Path folder;
    private final Settings settings;
    private final Map<JobFolder, Sighting> sightings = new HashMap<>();

    private record Sighting(String state, Instant since, boolean delivered) {}

    /**
     * A job that is ready.
     *
     * @param done to be run once the job is dealt with; until then a restart delivers it again
     */
    public record Arrival(JobFolder job, Runnable done) {}

    public WatchedFolder(Path folder, Settings settings) {
        this.folder = folder;
        this.settings = settings;
    }

    public Path folder() {
        return folder;
    }

    /** Each job is delivered once, and once more whenever its files change, as with a rescan. */
    public List<Arrival> arrivals(Instant now) {
        var arrivals = new ArrayList<Arrival>();
        var jobs = jobs();
        sightings.keySet().retainAll(new HashSet<>(jobs));
        for (var job : jobs) {
            var state = state(job).orElse("");
            var last = sightings.get(job);
            var setting = "arrived " + job.path();
            if (last == null || !last.state().equals(state)) {
                sightings.put(
                        job,
                        new Sighting(
                                state,
                                now,
                                state.isEmpty() || settings.get(setting, "").equals(state)));
            } else if (!last.delivered() && !now.isBefore(last.since().plus(QUIET))) {
                sightings.put(job, new Sighting(state, now, true));
                arrivals.add(new Arrival(job, () -> settings.set(setting, state).run()));
            }
        }
        return arrivals;
    }

    private List<JobFolder> jobs() {
        try (var entries = Files.list(folder)) {
            return entries.filter(entry -> Files.isDirectory(entry)
                            && !entry.getFileName().toString().startsWith("."))
                    .sorted()
                    .map(JobFolder::new)
                    .toList();
        } catch (IOException e) {
            throw new InputException(folder + " cannot be watched. Check the connection, or choose another folder.", e);
        }
    }

    /** Names, sizes and times of the job's files; nothing while it is plainly unfinished. */
    private static Optional<String> state(JobFolder job) {
        var state = new StringBuilder();
        try {
            for (var file : job.parts()) {
                if (file.toString().matches("(?i).*\\.(part|partial|filepart|tmp|crdownload)")) {
                    return Optional.empty();
                }
                // Windows gives a copy its full size at once, and locks it until it is filled.
                Files.newInputStream(file).close();
                state.append(file.getFileName())
                        .append(' ')
                        .append(Files.size(file))
                        .append(' ');
                state.append(Files.getLastModifiedTime(file).toMillis()).append('\n');
            }
        } catch (IOException | InputException e) {
            return Optional.empty();
        }
        return Optional.of(state.toString());
    }
}
