package burin.app.studies;

import burin.lab.Lab;
import burin.lab.diagnosis.BearingStudy;
import burin.lab.diagnosis.EndOfLineStudy;
import burin.lab.recordings.Listing;
import burin.lab.recordings.RecordingList;
import burin.lab.recordings.Wav;
import burin.sample.signals.Machines;
import burin.sample.signals.SimulatedRecording;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Every study, each with the simulator of its sample data. */
public final class Studies {
    private Studies() {}

    public static Lab lab() {
        return new Lab(List.of(
                new BearingStudy(folder -> write(Machines.bearings(), folder)),
                new EndOfLineStudy(folder -> write(Machines.starters(), folder))));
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
