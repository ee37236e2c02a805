package burin.inspection.reports;

import burin.domain.InputException;
import burin.domain.Review;
import burin.domain.Signature;
import burin.domain.WholeFile;
import burin.domain.records.Edition;
import burin.domain.records.Format;
import burin.domain.records.Issue;
import burin.domain.records.ReportFile;
import burin.domain.records.StoredSignOff;
import burin.storage.Database;
import burin.storage.InspectionStore;
import burin.storage.ReportStore;
import burin.storage.tables.Csv;
import burin.storage.tables.Xlsx;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Makes a cylinder's reports, gives out those that were signed, and records each that is saved. */
public final class Reports {
    private final ReportStore store;
    private final InspectionStore inspections;

    public Reports(Database database) {
        store = new ReportStore(database);
        inspections = new InspectionStore(database);
    }

    /** Those of all the cylinder's inspections, oldest first. */
    public List<StoredSignOff> signOffs(String cylinder) {
        return store.signOffs(cylinder);
    }

    /** Every edition in each of its formats, to be stored with the review's sign-off. */
    public List<ReportFile> all(Review review, Terms terms) {
        return Arrays.stream(Edition.values())
                .flatMap(edition ->
                        edition.formats().stream().map(format -> make(new Subject(review, edition, terms), format)))
                .toList();
    }

    /** Saves the report of an inspection as it stands now. */
    public void saveCurrent(long inspection, Edition edition, Terms terms, Path file, String by) {
        var format = format(edition, file);
        save(inspection, make(new Subject(inspections.load(inspection), edition, terms), format), false, file, by);
    }

    /** Saves the very bytes that were stored with the sign-off. */
    public void saveSigned(StoredSignOff signOff, Edition edition, Path file, String by) {
        var report = store.signed(signOff.id(), edition, format(edition, file))
                .orElseThrow(() -> new InputException(
                        "No such report was stored with this sign-off. Save the report as it stands now."));
        save(signOff.inspection(), report, true, file, by);
    }

    /** Whether anything has been decided about the inspection since, so that the signed report is no longer its state. */
    public boolean overtaken(StoredSignOff signOff) {
        var review = inspections.load(signOff.inspection());
        var at = signOff.signOff().signature().at();
        return !signOff.signOff().equals(review.signOff())
                || signOff.signOff().outcome().lapsesAt(review.verdict())
                || store.judgements(review.id()).stream()
                        .anyMatch(judgement -> judgement.signature().at().isAfter(at));
    }

    private static Format format(Edition edition, Path file) {
        var format = Format.of(file);
        if (!edition.formats().contains(format)) {
            throw new InputException(file + " cannot hold a repair sheet. End its name with .pdf.");
        }
        return format;
    }

    private void save(long inspection, ReportFile report, boolean signed, Path file, String by) {
        var issue = new Issue(report.edition(), report.format(), signed, report.sha256(), Signature.now(by));
        WholeFile.write(file, draft -> Files.write(draft, report.content()));
        store.add(inspection, issue);
    }

    private ReportFile make(Subject subject, Format format) {
        return new ReportFile(
                subject.edition(),
                format,
                switch (format) {
                    case PDF ->
                        subject.edition() == Edition.REPAIR
                                ? RepairSheet.of(subject)
                                : CylinderPdf.of(
                                        subject,
                                        number -> store.crops(subject.review().id(), number));
                    case XLSX -> Xlsx.bytes(List.of(FindingTable.of(subject), FindingTable.facts(subject)));
                    case CSV -> Csv.bytes(FindingTable.of(subject));
                });
    }
}
