package burin.app.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import burin.app.PlantedPlant;
import burin.app.PlantedRecords;
import burin.domain.Decision;
import burin.domain.Judgement;
import burin.domain.Sha256;
import burin.domain.Signature;
import burin.inspection.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportCommandsTest {
    private final Path folder;
    private final PlantedRecords records;
    private final PlantedPlant burin;

    ReportCommandsTest(@TempDir Path folder) throws IOException {
        this.folder = folder;
        records = new PlantedRecords(folder.resolve("workspace"));
        burin = new PlantedPlant(folder.resolve("workspace"));
    }

    private Path saved(String name, Object... command) {
        var file = folder.resolve(name);
        burin.says(Stream.concat(Stream.of(command), Stream.of("--out", file)).toArray());
        return file;
    }

    @Test
    void aReportTellsWhatWasFoundAndWhoDecidedAndTheCustomersNamesNobody() throws Exception {
        records.inspect("4711", PlantedRecords.CUSTOMER + " 中", Instant.now(), 0.9, 0.8, 0.1);
        burin.says("judge", "4711", 2, "not-ok", "--type", "-dent", "--by", "=Ирина");
        burin.says("judge", "4711", 1, "dust", "--by", "night shift");
        burin.says("sign-off", "4711", "rework", "--by", "Λυδία", "--note", "ask the night shift");

        var full = saved("full.PDF", "report", "4711");
        ReadBack.assertHolds(
                ReadBack.text(full),
                "Verdict: Not OK · Sent to rework",
                "Signed off Λυδία, ",
                "ask the night shift",
                "Müller Ωμέγα Живопись □",
                "3 flagged or marked, 1 not OK, 1 open",
                "Surface verified 100 %",
                "0.25 px",
                "model-7",
                "default, version 1",
                "5".repeat(64),
                "No. 2: -dent Size: 200 × 400 µm From the left end: 250.00 mm From the mark: 90.00° · 100.00 mm Probability: 80.0 % Judgement: Not OK =Ирина, ",
                "1 hole 200 × 400 µm 125.00 mm 45.00° · 50.00 mm 90.0 % Dust night shift");
        assertEquals(List.of(2, 2, 2), ReadBack.pictures(full));

        var customers = ReadBack.text(saved("customer.pdf", "report", "4711", "--edition", "customer"))
                + Files.readString(saved("customer.csv", "report", "4711", "--edition", "customer"));
        var workbook = saved("customer.xlsx", "report", "4711", "--edition", "customer");
        var told = customers + ReadBack.sheet(workbook, 1) + ReadBack.sheet(workbook, 2);
        ReadBack.assertHolds(told, "No. 2: -dent", "Sent to rework");
        Stream.of("Ирина", "Λυδία", "night shift", "operator", "Line 2")
                .forEach(name -> assertFalse(told.contains(name), name));

        var cells = ReadBack.sheet(saved("full.xlsx", "report", "4711"), 1);
        assertEquals(
                List.of(2.0, 250.0, 90.0, 0.8, "-dent", "not-ok", "=Ирина"),
                Stream.of("D3", "I3", "J3", "N3", "O3", "R3", "T3")
                        .map(cells::get)
                        .toList());
        var lines = Files.readAllLines(saved("full.csv", "report", "4711"));
        assertEquals(4, lines.size());
        ReadBack.assertHolds(
                lines.get(2), ",2,12495,4990,10,20,250,90,100,200,400,0.8,'-dent,no,person,not-ok,", ",'=Ирина");
        ReadBack.assertHolds(
                ReadBack.text(saved("de.pdf", "report", "4711", "--current", "--language", "de")),
                "Von der Marke: 90,00° · 100,00 mm");
        ReadBack.assertHolds(
                burin.refuses("report", "4711", "--out", folder.resolve("report.doc")), "report.doc", ".pdf");
    }

    @Test
    void aSignedReportIsReissuedByteForByteAndTheTraceTellsWhatFollowed() throws Exception {
        records.inspect("4711", "", Instant.now(), 0.9);
        burin.says("judge", "4711", 1, "ok", "--by", "operator");
        burin.says("sign-off", "4711", "release", "--by", "lead");
        var before = List.of(saved("before.pdf", "report", "4711"), saved("before.xlsx", "report", "4711"));
        burin.says("judge", "4711", 1, "not-ok", "--by", "engineer");

        assertEquals(-1, Files.mismatch(before.get(0), saved("after.pdf", "report", "4711")));
        assertEquals(-1, Files.mismatch(before.get(1), saved("after.xlsx", "report", "4711")));
        ReadBack.assertHolds(ReadBack.text(before.get(0)), "Verdict: OK · Released");
        ReadBack.assertHolds(
                ReadBack.text(saved("now.pdf", "report", "4711", "--current")), "Verdict: Not OK · Release lapsed");
        records.inspect("4711", "", Instant.now());
        assertEquals(-1, Files.mismatch(before.get(0), saved("earlier.pdf", "report", "4711", "--sign-off", 1)));
        var hash = HexFormat.of().formatHex(Sha256.start().digest(Files.readAllBytes(before.get(0))));
        var trace = burin.says("trace", "4711").replaceAll("\\s+", " ");
        assertTrue(
                trace.matches(
                        ".*Inspected .*Model model-7.* operator Judged .*Finding 1: OK.* lead Signed off No. 1: Released \\(has lapsed since\\).*"
                                + hash
                                + ".* engineer Relabelled .*Finding 1: OK → Not OK.*Inspection 2 · Flagged: 0.*"),
                trace);
    }

    @Test
    void theRepairSheetIsOnePageAndSaysWhatItCannotHold() throws Exception {
        var probabilities = new double[120];
        records.inspect("4711", "", Instant.now(), probabilities);
        burin.says("judge", "4711", 3, "not-ok");
        burin.says("judge", "4711", 2, "not-ok");
        ReadBack.assertHolds(
                ReadBack.text(saved("few.pdf", "report", "4711", "--edition", "repair")),
                "2 hole 250.00 mm 90.00° 200 × 400 µm 3 hole 375.00 mm 135.00°");

        try (var workspace = Workspace.open(folder.resolve("workspace"))) {
            workspace
                    .reviews()
                    .judge(
                            workspace.reviews().newest("4711"),
                            IntStream.rangeClosed(1, 120)
                                    .mapToObj(number ->
                                            new Judgement(number, Decision.NOT_OK, null, Signature.now("operator")))
                                    .toList());
        }
        var sheet = saved("many.pdf", "report", "4711", "--edition", "repair");
        var text = ReadBack.text(sheet);
        assertEquals(1, ReadBack.pages(sheet));
        ReadBack.assertHolds(text, "Not on this sheet: " + (120 - (text.split(" hole ", -1).length - 1)) + " more");
    }

    @Test
    void aFailedInspectionNeverLooksClean() throws Exception {
        burin.refuses("inspect", folder.resolve("absent"), "--out", folder);
        ReadBack.assertHolds(ReadBack.text(saved("failed.pdf", "report", "absent")), "Verdict: Not inspected");
        ReadBack.assertHolds(Files.readString(saved("failed.csv", "report", "absent")), "absent,not-inspected,");
        ReadBack.assertHolds(ReadBack.text(saved("none.pdf", "quality")), "0 1 0");
    }

    @Test
    void theQualityFiguresAreThoseWorkedOutByHandInEveryFormatAndLocale() throws Exception {
        records.week();
        var usual = Locale.getDefault();
        var csv = Files.readString(saved("quality.csv", "quality"));
        Path workbook;
        String pdf;
        try {
            Locale.setDefault(Locale.GERMANY);
            assertEquals(csv, Files.readString(saved("german.csv", "quality")));
            workbook = saved("quality.xlsx", "quality");
            pdf = ReadBack.text(saved("quality.pdf", "quality"));
        } finally {
            Locale.setDefault(usual);
        }

        // Three first passes with four defects on 1.2 m², reviewed in 1, 2 and 4 minutes. The model found three defects
        // and missed one, and raised two false alarms among five harmless findings.
        ReadBack.assertHolds(
                pdf,
                "3 1 4 1.20 3.33 2.00",
                "First-pass yield 33.33 6.15 79.23 1 3",
                "Model agrees with people 66.67 35.42 87.94 6 9",
                "Missed defects 25.00 4.56 69.94 1 4",
                "False alarms 40.00 11.76 76.93 2 5",
                "hole 3 75.00 75.00 2 dent 1 25.00 100.00 1",
                // The upper limit is 3.33 + 3 √(3.33 / 0.8).
                "2024-03-04 2 1 50.00 3 0.80 3.75 0.00 9.46");
        ReadBack.assertHolds(
                csv,
                "Totals,,Defects per m²,3.33\n",
                "Rates,First-pass yield,Percent,33.33\n",
                "Rates,Missed defects,High,69.94\n",
                "By day,2024-03-04,Upper limit,9.46\n",
                "\"10–15 %, 30–60°\",Cylinders,2\n");
        assertEquals(List.of(3.0, 1.0, 4.0, 1.2, 3.33, 2.0), row(ReadBack.sheet(workbook, 1), 2, "ABCDEF"));
        assertEquals(
                List.of("Missed defects", 25.0, 4.56, 69.94, 1.0, 4.0), row(ReadBack.sheet(workbook, 2), 4, "ABCDEF"));
        // A spreadsheet counts 4 March 2024 as day 45,355.
        assertEquals(List.of(45_355.0, 2.0, 1.0, 50.0, 9.46), row(ReadBack.sheet(workbook, 3), 2, "ABCDI"));
    }

    private static List<Object> row(Map<String, Object> cells, int row, String columns) {
        return columns.chars()
                .mapToObj(column -> cells.get(Character.toString(column) + row))
                .toList();
    }

    @Test
    void theScopeNarrowsTheFiguresAndALaterJudgementChangesThem() throws Exception {
        records.week();
        assertEquals("1 1 1 0.40 2.50 2.00", totals("--from", "2024-03-05"));
        assertEquals("2 0 3 0.80 3.75 2.50", totals("--to", "2024-03-04"));
        assertEquals("2 0 3 0.80 3.75 2.50", totals("--customer", PlantedRecords.CUSTOMER.toUpperCase(Locale.ROOT)));
        assertEquals("1 0 3 0.40 7.50 4.00", totals("--design", "A"));
        assertEquals("0 0 0 0.00 – –", totals("--engraver", "Line 3"));
        assertEquals(
                PlantedRecords.ODD_CUSTOMER,
                ReadBack.sheet(saved("odd.xlsx", "quality", "--customer", PlantedRecords.ODD_CUSTOMER), 8)
                        .get("B4"));
        burin.refuses("quality", "--design", "unknown");
        burin.refuses("quality", "--from", "2024-03-05", "--to", "2024-03-04");

        burin.says("judge", "B", 2, "not-ok");
        assertEquals("3 1 5 1.20 4.17 2.00", totals());
    }

    private String totals(Object... scope) {
        return burin.says(Stream.concat(Stream.of("quality"), Stream.of(scope)).toArray())
                .lines()
                .toList()
                .get(2)
                .strip()
                .replaceAll(" +", " ");
    }
}
