package burin.app.cli;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(name = "cache", description = "Print the cache's size, limit it or clear it. It holds no records.")
@SuppressWarnings("NullAway.Init")
final class CacheCommand implements Runnable {
    @ParentCommand
    BurinCommand burin;

    @Option(names = "--limit-mb", paramLabel = "MB", description = "The most that it keeps.")
    @Nullable
    Integer limit;

    @Option(names = "--clear", description = "Empty it.")
    boolean clear;

    @Override
    public void run() {
        var cache = burin.workspace().cache();
        if (limit != null) {
            cache.setLimitMegabytes(limit);
        }
        if (clear) {
            cache.clear();
        }
        burin.out().printf(Locale.ROOT, "%.1f of %d MB%n", cache.megabytes(), cache.limitMegabytes());
    }
}
