package burin.inspection;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import burin.domain.InputException;
import burin.domain.JobDetails;
import burin.domain.Shape;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JobFolderTest {
    @TempDir
    Path folder;

    @Test
    void strayFilesAreLeftOutAndScansKeepTheirOrder() throws IOException {
        touch(
                "scan-10.tif",
                "scan-2.TIF",
                "Scan.tif",
                "ENGRAVING.TIF",
                "Thumbs.db",
                "._scan.tif",
                "scan.tif.aux.xml",
                "scan.tif.bak",
                "scan.tif~",
                "scanner.icc",
                "engraving.pdf",
                "truth.csv");

        var names = new JobFolder(folder)
                .read().files().stream().map(file -> file.getFileName().toString());

        assertEquals(List.of("ENGRAVING.TIF", "Scan.tif", "scan-2.TIF", "scan-10.tif"), names.toList());
    }

    @Test
    void aMissingScanAndASecondEngravingAreNamed() throws IOException {
        touch("engraving.tif");
        assertRefused("scan*.*");

        touch("scan.tif", "engraving.png");
        assertRefused("2 files named engraving");
    }

    @Test
    void propertiesReadAsNotepadSavesThem() throws IOException {
        touch("engraving.tif", "scan.tif");
        Files.writeString(
                folder.resolve("job.properties"),
                "\uFEFFOrder = A-17 \r\ncustomer=Süd\r\n\r\ncolor=cyan\r\nflat=true\r\nrecipe=fine\r\n");

        var job = new JobFolder(folder).read();

        assertEquals(new JobDetails("A-17", "Süd", "cyan", ""), job.details());
        assertEquals(Shape.FLAT, job.shape());
        assertEquals("fine", job.recipe());
    }

    @Test
    void propertiesInAnotherEncodingAreRefusedNotGarbled() throws IOException {
        touch("engraving.tif", "scan.tif");
        Files.writeString(folder.resolve("job.properties"), "customer=Süd", StandardCharsets.ISO_8859_1);

        assertRefused("UTF-8");
    }

    @Test
    void propertiesMayBeGermanAndKeepTheirBackslashes() throws IOException {
        touch("engraving.tif", "scan.tif");
        Files.writeString(
                folder.resolve("job.properties.txt"),
                "Auftrag=2027\\north\\\nKunde=\"S\\u00FCd\"\nFarbe=P\\: 485\nflach=Ja\n");

        var job = new JobFolder(folder).read();

        assertEquals(new JobDetails("2027\\north\\", "Süd", "P: 485", ""), job.details());
        assertEquals(Shape.FLAT, job.shape());
    }

    @Test
    void propertiesThatCouldMeanTwoThingsAreRefused() throws IOException {
        touch("engraving.tif", "scan.tif");
        Files.writeString(folder.resolve("job.properties"), "recipe=fine\nrecipe=coarse");
        assertRefused("\"fine\" and \"coarse\"");

        Files.writeString(folder.resolve("job.properties"), "flat=proof");
        assertRefused("yes or no");

        Files.writeString(folder.resolve("job.properties"), "recipe=fine", StandardCharsets.UTF_16LE);
        assertRefused("UTF-8");
    }

    private void assertRefused(String cause) {
        var message = assertThrows(InputException.class, () -> new JobFolder(folder).read())
                .getMessage();
        assertTrue(message.contains(cause), message);
    }

    private void touch(String... names) throws IOException {
        for (var name : names) {
            Files.createFile(folder.resolve(name));
        }
    }
}
