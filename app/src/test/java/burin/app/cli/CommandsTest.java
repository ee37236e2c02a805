package burin.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import burin.sample.SampleJob;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CommandsTest {
    @TempDir
    Path folder;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();
    private final List<Path> windows = new ArrayList<>();

    @Test
    void aCylinderGoesFromFilesToRelease() throws IOException {
        SampleJob.copyTo(folder.resolve("4711"));

        assertEquals(3, burin("inspect", folder.resolve("absent"), folder.resolve("4711"), "--out", folder));

        assertEquals("", out.toString(UTF_8));
        assertEquals("not-inspected", written("absent").get("verdict").getAsString());
        var result = written("4711");
        assertEquals(result, shown("4711"));
        assertEquals("review", result.get("verdict").getAsString());
        assertTrue(result.get("reason").isJsonNull());
        var findings = result.getAsJsonArray("findings");
        var first = findings.get(0).getAsJsonObject();
        assertTrue(first.get("judgement").isJsonNull());
        // The sample is 1000 rows around, at 50 pixels a millimetre.
        assertEquals(
                (first.get("x").getAsInt() + first.get("width").getAsInt() / 2.0) / 50,
                first.get("axial_mm").getAsDouble(),
                0.002);
        assertEquals(
                (first.get("y").getAsInt() + first.get("height").getAsInt() / 2.0) * 0.36 % 360,
                first.get("angle_deg").getAsDouble(),
                0.002);

        assertEquals(0, burin("judge", "4711", 1, "not-ok", "--by", "Ünal"));
        assertEquals("not-ok", shown("4711").get("verdict").getAsString());
        assertEquals(3, burin("judge", "4711", 1, "not-ok", "--type", "OK"));
        assertEquals(
                "Ünal",
                shown("4711")
                        .getAsJsonArray("findings")
                        .get(0)
                        .getAsJsonObject()
                        .get("judged_by")
                        .getAsString());
        for (int id = 1; id <= findings.size(); id++) {
            assertEquals(0, burin("judge", "4711", id, "ok"));
        }
        assertEquals(3, burin("judge", "4711", findings.size() + 1, "ok"));
        assertEquals(3, burin("sign-off", "4711", "release"));
        assertEquals(3, burin("acknowledge", "4711", "flood"));
        assertEquals(0, burin("confirm", "4711"));
        assertEquals("ok", shown("4711").get("verdict").getAsString());
        assertEquals(0, burin("sign-off", "4711", "release", "--note", "fine"));
        assertEquals(
                "release",
                shown("4711").getAsJsonObject("sign_off").get("outcome").getAsString());
    }

    @Test
    void aFlatSampleIsInspectedFromSingleFiles() throws IOException {
        assertEquals(
                0,
                burin(
                        "sample",
                        "--out",
                        folder,
                        "--seed",
                        5,
                        "--count",
                        2,
                        "--flat",
                        "--plain",
                        "--size",
                        "600x500",
                        "--defects",
                        2));
        var job = folder.resolve("sim-6");
        assertEquals(3, Files.readAllLines(job.resolve("truth.csv")).size());
        assertEquals(3, burin("sample", "--out", job));

        assertEquals(
                0,
                burin(
                        "inspect",
                        "--engraving",
                        job.resolve("engraving.tif"),
                        "--scan",
                        job.resolve("scan.tif"),
                        "--id",
                        "@proof",
                        "--flat",
                        "--out",
                        folder));

        assertTrue(written("@proof")
                .getAsJsonArray("findings")
                .get(0)
                .getAsJsonObject()
                .get("angle_deg")
                .isJsonNull());
    }

    @Test
    void anIdCannotLeaveTheOutputFolder() {
        assertEquals(
                3,
                burin("inspect", "--engraving", "e", "--scan", "s", "--id", "../up", "--out", folder.resolve("out")));

        assertEquals(1, err.toString(UTF_8).lines().count());
        assertFalse(Files.exists(folder.resolve("up.json")));
    }

    @Test
    void wrongUsageIsStatusTwo() {
        assertEquals(2, burin("inspect", "--out", folder));
        assertEquals(2, burin("inspect", "a/4711", "b/4711", "--out", folder));
        assertEquals(2, burin("judge", "4711", 1, "maybe"));
        assertEquals(2, burin("recipe", "--sensitivity", "1,500"));
        assertEquals(2, burin("sample", "--out", folder.resolve("new"), "--size", "big"));
        assertEquals("", out.toString(UTF_8));
    }

    @Test
    void theWorkspaceMayStandBeforeOrAfterTheCommand() {
        var before = folder.resolve("workspace").toString();
        BurinCommand.run(
                new String[] {"--workspace", before, "recipe", "fine", "--sensitivity", "1.5"}, out, err, windows::add);

        assertEquals(0, burin("recipe", "Fine ", "--smallest-mm", "0,1"));

        assertTrue(
                out.toString(UTF_8).startsWith("fine, version 2: sensitivity 1.5, smallest defect 0.1 mm"),
                out.toString(UTF_8));
        assertEquals(0, burin());
        assertEquals(List.of(Path.of(before)), windows);
    }

    @Test
    void convertKeepsEveryGreyValue() throws IOException {
        var image = new BufferedImage(301, 517, BufferedImage.TYPE_BYTE_GRAY);
        new Random(3).nextBytes(pixels(image));
        ImageIO.write(image, "png", folder.resolve("in.png").toFile());

        assertEquals(0, burin("convert", folder.resolve("in.png"), "--out", folder.resolve("out.png")));

        assertArrayEquals(
                pixels(image), pixels(ImageIO.read(folder.resolve("out.png").toFile())));
    }

    @Test
    void thePageThatWasUsedIsNamedAndStored() throws IOException {
        var file = folder.resolve("Walze 7.TIF");
        var writer = ImageIO.getImageWritersByFormatName("tiff").next();
        try (var output = ImageIO.createImageOutputStream(file.toFile())) {
            writer.setOutput(output);
            writer.prepareWriteSequence(null);
            for (int page = 0; page < 3; page++) {
                writer.writeToSequence(
                        new IIOImage(new BufferedImage(90 + page, 80, BufferedImage.TYPE_BYTE_GRAY), null, null), null);
            }
            writer.endWriteSequence();
        }

        assertEquals(0, burin("convert", file, "--out", folder.resolve("out.png")));
        assertTrue(err.toString(UTF_8).contains("page 1 of 3"), err.toString(UTF_8));
        assertEquals(90, ImageIO.read(folder.resolve("out.png").toFile()).getWidth());

        burin("inspect", "--engraving", folder.resolve("out.png"), "--scan", file, "--id", "blank", "--out", folder);
        assertTrue(err.toString(UTF_8).contains("page 1 of 3"), err.toString(UTF_8));
        assertEquals(
                3,
                shown("blank")
                        .getAsJsonArray("files")
                        .get(1)
                        .getAsJsonObject()
                        .get("pages")
                        .getAsInt());
    }

    @Test
    void theDoctorNamesTheDeviceAndFailsForAWorkspaceThatCannotBe() throws IOException {
        Files.writeString(folder.resolve("workspace"), "a file");

        assertEquals(1, burin("doctor"));

        var lines = out.toString(UTF_8).lines().toList();
        assertEquals(
                List.of("Workspace"),
                lines.stream()
                        .filter(line -> line.startsWith("FAILED"))
                        .map(line -> line.split(" +", -1)[1])
                        .toList());
        assertTrue(lines.stream().anyMatch(line -> line.contains("Using the CPU: ")));
    }

    private static byte[] pixels(BufferedImage image) {
        return ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
    }

    private int burin(Object... arguments) {
        out.reset();
        err.reset();
        var all = Stream.concat(Stream.of(arguments), Stream.of("--workspace", folder.resolve("workspace")));
        return BurinCommand.run(all.map(String::valueOf).toArray(String[]::new), out, err, windows::add);
    }

    private JsonObject written(String cylinder) throws IOException {
        return JsonParser.parseString(Files.readString(folder.resolve(cylinder + ".json")))
                .getAsJsonObject();
    }

    private JsonObject shown(String cylinder) {
        assertEquals(0, burin("show", cylinder));
        return JsonParser.parseString(out.toString(UTF_8)).getAsJsonObject();
    }
}
