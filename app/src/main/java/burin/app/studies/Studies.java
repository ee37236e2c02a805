package burin.app.studies;

import burin.inspection.Workspace;
import burin.lab.Exports;
import burin.lab.Lab;
import burin.lab.battery.BatteryStudy;
import burin.lab.corpora.FrozenCrops;
import burin.lab.diagnosis.BearingStudy;
import burin.lab.diagnosis.EndOfLineStudy;
import burin.lab.filters.FilterStudy;
import burin.lab.optimizers.ComparisonStudy;
import burin.lab.optimizers.SensitivityStudy;
import burin.lab.recordings.Listing;
import burin.lab.recordings.RecordingList;
import burin.lab.recordings.Wav;
import burin.sample.signals.Cell;
import burin.sample.signals.Machines;
import burin.sample.signals.SimulatedRecording;
import burin.sample.signals.Spirals;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Every study, each with the simulator of its sample data. */
public final class Studies {
    private Studies() {}

    /** For forms and help. Its studies can read no data set of the plant. */
    public static Lab lab() {
        return lab(() -> {
            throw new IllegalStateException("This lab has no workspace");
        });
    }

    /** The workspace is opened only for a study of the plant's crops. */
    public static Lab lab(Supplier<Workspace> workspace) {
        var comparison =
                new ComparisonStudy(file -> Exports.write(Spirals.table(), file), id -> crops(workspace.get(), id));
        return new Lab(List.of(
                new BearingStudy(folder -> write(Machines.bearings(), folder)),
                new EndOfLineStudy(folder -> write(Machines.starters(), folder)),
                comparison,
                new SensitivityStudy(comparison),
                new FilterStudy(),
                new BatteryStudy(Studies::writeCell)));
    }

    private static FrozenCrops crops(Workspace workspace, String id) {
        var dataSets = workspace.learning().dataSets();
        var set = dataSets.get(id);
        return new FrozenCrops(id, dataSets.entries(set), position -> dataSets.crops(set, position));
    }

    private static void writeCell(Path folder) {
        for (int number = 1; number <= 2; number++) {
            var name = "simulated-" + number + ".csv";
            Exports.write(
                    Cell.cycle(Cell.Profile.MIXED, number),
                    folder.resolve("mixed current").resolve(name));
            Exports.write(
                    Cell.cycle(Cell.Profile.CONSTANT, number),
                    folder.resolve("steady current").resolve(name));
            Exports.write(
                    Cell.drive(1.1 - 0.2 * number, 10L + number),
                    folder.resolve("test").resolve(name));
        }
    }

    private static void write(List<SimulatedRecording> recordings, Path folder) {
        var listings = new ArrayList<Listing>();
        for (var recording : recordings) {
            var name = "simulated-" + recording.specimen() + "-" + recording.rpm() + ".wav";
            Wav.write(folder.resolve(name), recording.rateHz(), recording.channels());
            listings.add(Listing.of(
                    name, recording.label(), recording.rpm() + "rpm", recording.specimen(), recording.rateHz()));
        }
        RecordingList.write(folder, listings);
    }
}
