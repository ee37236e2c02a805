package burin.lab.battery;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import burin.domain.InputException;
import burin.lab.Arguments;
import burin.lab.Performed;
import burin.lab.Sweep;
import burin.storage.tables.Csv;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BatteryStudyTest {
    private static final BatteryStudy STUDY = new BatteryStudy(folder -> {});
    private static final List<String> HEADER = List.of("Time", "Voltage", "Current", "Ah");

    @TempDir
    Path folder;

    /** Half an hour of a 2.9 Ah cell whose resting voltage is 3 V plus its state of charge. */
    private static List<List<Double>> drive(int seed, double start) {
        var random = new Random(seed);
        var rows = new ArrayList<List<Double>>();
        double charge = start;
        for (int second = 0; second < 1800; second++) {
            double amperes = -4 + 3 * random.nextGaussian();
            charge += amperes / 3600 / 2.9;
            rows.add(List.of(
                    (double) second,
                    3 + charge + 0.03 * amperes + 0.002 * random.nextGaussian(),
                    amperes,
                    2.9 * (charge - 1)));
        }
        return rows;
    }

    private Path write(String name, List<String> header, List<List<Double>> rows) {
        Csv.write(folder.resolve(name), header, rows);
        return folder.resolve(name);
    }

    private Sweep train(Map<String, String> more) {
        IntStream.range(0, 3).forEach(seed -> write("data/cycle-" + seed + ".csv", HEADER, drive(seed, 1)));
        var given = new HashMap<>(Map.of("data", folder.resolve("data").toString(), "history", "past"));
        given.putAll(more);
        return Performed.of(STUDY, folder, given);
    }

    @Test
    void aSavedModelFindsAnUnknownStartingChargeWithoutAh() {
        var trained = train(Map.of());
        assertTrue(Performed.figure(trained, "mae") < 0.3);
        var rows = drive(7, 0.8).subList(0, 900);
        var log = write(
                "new.csv",
                HEADER.subList(0, 3),
                rows.stream().map(row -> row.subList(0, 3)).toList());

        var applied = Performed.of(
                STUDY,
                folder,
                Map.of("data", log.toString(), "model", trained.models().get(0).toString()));

        var estimates = applied.result().report().plots().get(0).series().get(0).y();
        assertEquals(100 + rows.get(899).get(3) / 0.029, estimates.get(estimates.size() - 1), 0.5);
        assertEquals(Double.NaN, Performed.figure(applied, "mae"));
        assertThrows(InputException.class, () -> ChargeModel.load(log));
    }

    @Test
    void aTestCyclesTruthNeverReachesItsEstimate() {
        var shifted = drive(7, 1).stream()
                .map(row -> List.of(row.get(0), row.get(1), row.get(2), row.get(3) - 0.29))
                .toList();

        var sweep =
                train(Map.of("test", write("shifted.csv", HEADER, shifted).toString(), "network", "8", "epochs", "10"));

        assertEquals(10, Performed.figure(sweep, "mae"), 1);
    }

    @Test
    void noCycleBothTrainsAndTests() {
        write("data/first.csv", HEADER, drive(1, 1));
        write("data/same.csv", HEADER, drive(1, 1));
        var second = write("data/second.csv", HEADER, drive(2, 1));
        for (var test : List.of("", second.toString())) {
            var folds = Folds.read(
                    Arguments.of(STUDY, Map.of("data", folder.resolve("data").toString(), "test", test)));

            var fold = folds.all().get(test.isEmpty() ? 1 : 0);
            assertEquals(
                    List.of("first"), fold.training().stream().map(Cycle::name).toList());
            assertEquals(
                    List.of("second"), fold.test().stream().map(Cycle::name).toList());
        }
    }

    @Test
    void otherUnitsAndTheOtherSignGiveTheSameReadings() {
        var rows = drive(1, 1);
        var other = rows.stream()
                .map(row -> List.of(
                        100 + row.get(3) / 0.029,
                        -1000 * row.get(2),
                        25.0,
                        1000 * row.get(1),
                        5000 + 1000 * row.get(0)))
                .toList();

        var expected = LogFile.read(write("plain.csv", HEADER, rows), 2.9);
        var read = LogFile.read(
                write(
                        "other.csv",
                        List.of("SoC [%]", "CURRENT (mA)", "Chamber_Temp_degC", "Voltage_mV", "time (ms)"),
                        other),
                2.9);

        assertArrayEquals(expected.readings().volts(), read.readings().volts(), 1e-6);
        assertArrayEquals(expected.readings().amperes(), read.readings().amperes(), 1e-6);
        assertArrayEquals(expected.truth(), read.truth(), 1e-6);
        assertEquals(0, read.readings().celsius().length);
    }

    @Test
    void unevenRowsKeepTheirChargeAndAPauseAddsNone() {
        var rows = List.of(
                List.of(0.0, 4.0, 0.0, 0.0),
                List.of(0.25, 3.9, -4.0, 0.0),
                List.of(0.25, 3.9, -9.0, 0.0),
                List.of(2.0, 4.0, 0.0, 0.0),
                List.of(100.0, 3.9, -4.0, 0.0),
                List.of(103.0, 3.9, -2.0, 0.0));

        assertEquals(
                -7,
                LogFile.read(write("uneven.csv", HEADER, rows), 2.9).readings().counted()[102],
                1e-9);
    }

    @Test
    void aLogThatCannotBeRightIsRefused() {
        var backwards = new ArrayList<>(drive(1, 1));
        Collections.swap(backwards, 10, 500);
        var slow = IntStream.range(0, 30)
                .mapToObj(row -> List.of(60.0 * row, 4.0, -0.1, 0.0))
                .toList();

        assertThrows(InputException.class, () -> LogFile.read(write("backwards.csv", HEADER, backwards), 2.9));
        assertThrows(InputException.class, () -> LogFile.read(write("slow.csv", HEADER, slow), 2.9));
        assertThrows(InputException.class, () -> LogFile.read(write("small.csv", HEADER, drive(1, 1)), 1));
    }
}
