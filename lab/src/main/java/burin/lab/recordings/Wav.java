package burin.lab.recordings;

import burin.domain.InputException;
import burin.domain.WholeFile;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;

/** WAV files, with full scale at ±1. */
public final class Wav {
    private Wav() {}

    static Signal read(Path file) {
        try (var stored = AudioSystem.getAudioInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
            int count = stored.getFormat().getChannels();
            float rate = stored.getFormat().getSampleRate();
            SignalFile.requireRoom(
                    file,
                    Files.size(file)
                            * Float.SIZE
                            / Math.max(8, stored.getFormat().getSampleSizeInBits())
                            / 2);
            var floats = new AudioFormat(
                    AudioFormat.Encoding.PCM_FLOAT, rate, Float.SIZE, count, count * Float.BYTES, rate, false);
            var values = ByteBuffer.wrap(
                            AudioSystem.getAudioInputStream(floats, stored).readAllBytes())
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asFloatBuffer();
            var samples = new float[count][values.limit() / count];
            if (samples[0].length < stored.getFrameLength()) {
                throw new EOFException();
            }
            for (int index = 0; index < count * samples[0].length; index++) {
                samples[index % count][index / count] = values.get(index);
            }
            return new Signal(
                    "",
                    Arrays.stream(samples)
                            .map(channel -> new Signal.Channel("", channel))
                            .toList(),
                    rate,
                    0);
        } catch (IOException | UnsupportedAudioFileException | IllegalArgumentException e) {
            throw new InputException(
                    file + " is damaged, cut short or not an uncompressed WAV file. Copy or export it again.", e);
        }
    }

    /** With 16 bits; values beyond full scale are clipped. */
    public static void write(Path file, double rateHz, List<float[]> channels) {
        int length = channels.get(0).length;
        var bytes = ByteBuffer.allocate(length * channels.size() * Short.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        for (int time = 0; time < length; time++) {
            for (var channel : channels) {
                bytes.putShort((short) Math.round(Short.MAX_VALUE * Math.max(-1, Math.min(1, channel[time]))));
            }
        }
        var format = new AudioFormat((float) rateHz, Short.SIZE, channels.size(), true, false);
        WholeFile.write(
                file,
                draft -> AudioSystem.write(
                        new AudioInputStream(new ByteArrayInputStream(bytes.array()), format, length),
                        AudioFileFormat.Type.WAVE,
                        draft.toFile()));
    }
}
