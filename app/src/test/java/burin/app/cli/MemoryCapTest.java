package burin.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class MemoryCapTest {
    @TempDir
    Path folder;

    /** Another process: hands each file to the command that reads its kind, and prints the status and the message. */
    static final class Capped {
        public static void main(String[] files) {
            for (var file : files) {
                var command = file.matches(".*(csv|mat)") ? List.of("lab", "preview") : List.of("convert");
                var arguments = new ArrayList<>(command);
                arguments.addAll(List.of(file, "--out", "out.png", "--workspace", "workspace"));
                var message = new ByteArrayOutputStream();
                int status = BurinCommand.run(arguments.toArray(String[]::new), message, message, window -> {});
                System.out.println(status + " " + message.toString(UTF_8).strip());
            }
        }
    }

    @Test
    void whatWouldNotFitIsRefusedWithinSixtyFourMegabytes() throws Exception {
        var causes = new LinkedHashMap<String, String>();
        causes.put(bmp("absurd.bmp", 2_000_000_000, 24), "too large for the limits");
        causes.put(bmp("hollow.bmp", 100_000, 24), "truncated");
        causes.put(bmp("rare.bmp", 6000, 16), "too large to decode at once");
        Files.writeString(folder.resolve("long.csv"), "g\n" + "1\n".repeat(2_200_000));
        causes.put("long.csv", "rows");
        Files.writeString(folder.resolve("wide.csv"), "1".repeat(5_000_000));
        causes.put("wide.csv", "overlong row");
        try (var big = new RandomAccessFile(folder.resolve("big.mat").toFile(), "rw")) {
            big.setLength(70 << 20);
        }
        causes.put("big.mat", "holds more than");
        var command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx64m",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Capped.class.getName()));
        command.addAll(causes.keySet());

        var process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        var lines = process.inputReader(UTF_8).lines().toList();

        assertEquals(0, process.waitFor());
        assertEquals(causes.size(), lines.size(), lines.toString());
        var next = lines.iterator();
        causes.forEach((file, cause) -> {
            var line = next.next();
            assertTrue(line.startsWith("3 " + file) && line.contains(cause), line);
        });
    }

    private String bmp(String name, int side, int bits) throws IOException {
        var bytes = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(8, 8, BufferedImage.TYPE_3BYTE_BGR), "bmp", bytes);
        var claimed = ByteBuffer.wrap(bytes.toByteArray()).order(ByteOrder.LITTLE_ENDIAN);
        Files.write(
                folder.resolve(name),
                claimed.putInt(18, side)
                        .putInt(22, side)
                        .putShort(28, (short) bits)
                        .array());
        return name;
    }
}
