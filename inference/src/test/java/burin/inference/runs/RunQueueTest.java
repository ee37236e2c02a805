package burin.inference.runs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import burin.domain.InputException;
import burin.domain.Progress;
import burin.inference.runs.RunStatus.State;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class RunQueueTest {
    @TempDir
    Path folder;

    /** Dies without a word on its first attempt. */
    static final class Child {
        private Child() {}

        public static void main(String[] arguments) {
            var run = new Runs(Path.of(arguments[0])).get(Integer.parseInt(arguments[1]));
            run.perform(Progress.SILENT, progress -> {
                boolean first = run.points().isEmpty();
                run.addPoint("loss", "training", 1, first ? 0.9 : 0.5);
                if (first) {
                    Runtime.getRuntime().halt(9);
                }
            });
        }
    }

    private static RunRecord record() {
        return new RunRecord("test", "A test", Map.of("seed", "1"));
    }

    private static RunStatus ending(Run run) throws InterruptedException {
        while (run.status().state().active()) {
            Thread.sleep(20);
        }
        return run.status();
    }

    @Test
    void aCrashedChildIsNoticedAndCanBeResumed() throws InterruptedException {
        var runs = new Runs(folder);
        try (var queue = new RunQueue(
                runs,
                run -> ChildCommand.of(Child.class.getName(), folder.toString(), Integer.toString(run.id())),
                Throwable::printStackTrace)) {
            var run = queue.submit(record());
            var unwanted = queue.submit(record());
            unwanted.cancel();
            while (!run.status().message().contains("status 9")) {
                Thread.sleep(20);
            }
            assertEquals(State.CRASHED, run.status().state());

            queue.resume(run);

            assertEquals(State.DONE, ending(run).state());
            assertEquals(List.of(new CurvePoint("loss", "training", 1, 0.5)), run.points());
            assertEquals(State.CANCELLED, unwanted.status().state());
            assertEquals(List.of(), unwanted.points());
        }
    }

    @Test
    void aRunIsPerformedOnceAtATimeAndStopsWhenAsked() {
        var runs = new Runs(folder);
        var run = runs.create(record());
        assertThrows(
                CancellationException.class,
                () -> run.perform(Progress.SILENT, progress -> {
                    var seen = runs.get(1);
                    assertEquals(State.RUNNING, seen.status().state());
                    assertThrows(InputException.class, () -> seen.perform(Progress.SILENT, again -> {}));
                    assertThrows(InputException.class, () -> runs.delete(seen));
                    seen.cancel();
                    progress.report(Progress.Stage.TRAINING, 0.5);
                }));
        assertEquals(State.CANCELLED, run.status().state());

        assertThrows(
                InputException.class,
                () -> run.perform(Progress.SILENT, progress -> {
                    throw new InputException("Too few labels.");
                }));
        assertEquals("Too few labels.", run.status().message());

        runs.delete(run);
        assertTrue(runs.all().isEmpty());
        assertEquals(2, runs.create(record()).id());
    }
}
