package burin.lab.battery;

import burin.domain.Folders;
import burin.domain.InputException;
import burin.lab.Arguments;
import burin.lab.Experiment;
import burin.lab.Parameter;
import burin.lab.recordings.SignalFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Stream;

/**
 * Which cycles train and which test. A cycle is never divided.
 *
 * @param split how, in a sentence
 * @param notes the files that were skipped, and why
 */
record Folds(List<Fold> all, String split, List<String> notes) {
    private static final String TEST = "test";
    private static final String ALL = "all cycles";
    private static final String OTHERS = "other cycles";

    /** The errors of folds in one {@code group} are averaged. */
    record Fold(String name, String group, List<Cycle> training, List<Cycle> test) {}

    static Folds read(Arguments arguments) {
        var reader = new Reader(arguments.number("capacity"), !arguments.has("model"), new ArrayList<>());
        var data = arguments.path(Parameter.DATA);
        var testFolder = arguments.has(TEST) ? arguments.path(TEST) : data.resolve(TEST);
        if (arguments.has("model")) {
            var logs = reader.cycles(arguments.has(TEST) || Files.isDirectory(testFolder) ? testFolder : data);
            return new Folds(
                    List.of(new Fold("saved model", "saved model", List.of(), logs)),
                    "A saved model is applied.",
                    reader.notes());
        }
        if (!arguments.has(TEST) && !Files.isDirectory(testFolder)) {
            return leavingOneOut(data, reader);
        }
        var test = reader.cycles(testFolder);
        var sets = Files.isDirectory(data) && Folders.entries(data).stream().noneMatch(LogFile::resembles)
                ? Folders.entries(data).stream()
                        .filter(folder -> Files.isDirectory(folder) && !folder.equals(testFolder))
                        .toList()
                : List.<Path>of();
        var folds = (sets.isEmpty() ? List.of(data) : sets)
                .stream()
                        .map(folder -> {
                            var name = sets.isEmpty() ? ALL : String.valueOf(folder.getFileName());
                            return new Fold(name, name, unseen(folder, reader, test), test);
                        })
                        .toList();
        return new Folds(folds, "Whole cycles train, and " + test.size() + " others test.", reader.notes());
    }

    private static Folds leavingOneOut(Path data, Reader reader) {
        var cycles = reader.cycles(data);
        if (cycles.size() < 2) {
            throw new InputException(
                    data + " holds one drive cycle, and none to test on. Add another, or name test data.");
        }
        var folds = new ArrayList<Fold>();
        for (var left : cycles) {
            var others = new ArrayList<>(cycles);
            others.remove(left);
            folds.add(new Fold("without " + left.name(), OTHERS, others, List.of(left)));
        }
        folds.add(new Fold(ALL, ALL, cycles, List.of()));
        return new Folds(
                folds,
                "Each of " + cycles.size() + " drive cycles is left out in turn; the saved model has seen them all.",
                reader.notes());
    }

    private static List<Cycle> unseen(Path folder, Reader reader, List<Cycle> test) {
        var tested = test.stream().map(Cycle::hash).toList();
        var cycles = new ArrayList<Cycle>();
        for (var cycle : reader.cycles(folder)) {
            if (tested.contains(cycle.hash())) {
                reader.notes().add(cycle.name() + " is among the test cycles, so it does not train.");
            } else {
                cycles.add(cycle);
            }
        }
        if (cycles.isEmpty()) {
            throw new InputException(
                    folder + " holds only the test cycles. Name other test data, or none to leave one out at a time.");
        }
        return cycles;
    }

    Stream<Cycle> cycles() {
        return all.stream()
                .flatMap(fold -> Stream.concat(fold.training().stream(), fold.test().stream()))
                .distinct();
    }

    private record Reader(double capacityAh, boolean needsTruth, List<String> notes) {
        /** Those of a folder, or the one in a file. */
        List<Cycle> cycles(Path path) {
            if (!Files.exists(path)) {
                throw new InputException(path + " is missing. Check its name.");
            }
            var files = Files.isDirectory(path)
                    ? Folders.entries(path).stream().filter(LogFile::resembles).toList()
                    : List.of(path);
            var cycles = new LinkedHashMap<String, Cycle>();
            var problem = path + " holds no MAT or CSV logs. Name a folder of drive cycles.";
            long seconds = 0;
            for (var file : files) {
                try {
                    var cycle = cycle(file);
                    var twin = cycles.putIfAbsent(cycle.hash(), cycle);
                    if (twin != null) {
                        throw new InputException(file + " is a copy of " + twin.name() + ".");
                    }
                    seconds += cycle.readings().seconds();
                } catch (InputException e) {
                    problem = String.valueOf(e.getMessage());
                    notes.add((e instanceof LogFile.SlowTest ? "Left out: " : Experiment.SKIPPED) + problem);
                }
                SignalFile.requireRoom(path, seconds * 4 * Double.BYTES);
            }
            if (cycles.isEmpty()) {
                throw new InputException(problem);
            }
            return List.copyOf(cycles.values());
        }

        private Cycle cycle(Path file) {
            var cycle = LogFile.read(file, capacityAh);
            if (needsTruth && cycle.truth().length == 0) {
                throw new InputException(file + " does not tell the state of charge. Add a column SOC or Ah.");
            }
            return cycle;
        }
    }
}
