package burin.lab.diagnosis;

import burin.domain.InputException;
import burin.lab.Arguments;
import burin.lab.recordings.Recording;
import burin.lab.recordings.Signal;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Which channels of a set of recordings are sound and which vibration, by name or number. */
record Sensors(List<String> sound, List<String> vibration) {
    static final List<String> CHOICES = List.of("sound", "vibration", "both");

    private static final Pattern MICROPHONE = Pattern.compile("(?i)sound|mic|audio|acoust|akust|schall");
    /** Where the University of Ottawa's motor recordings have theirs. */
    private static final int USUAL_MICROPHONE = 2;

    /** As given, or else as one of the recordings suggests. */
    static Sensors of(Arguments arguments, Recording example) {
        var channels = example.signal().channels();
        var all = IntStream.rangeClosed(1, channels.size()).boxed().toList();
        var vibration = numbers(arguments.list("vibration"), example);
        var sound = numbers(arguments.list("sound"), example);
        if (sound.isEmpty()) {
            var named = all.stream()
                    .filter(number ->
                            MICROPHONE.matcher(channels.get(number - 1).name()).find())
                    .toList();
            sound = named.isEmpty() ? List.of(USUAL_MICROPHONE) : named;
        }
        if (vibration.isEmpty()) {
            vibration = all.stream().filter(Predicate.not(sound::contains)).toList();
        }
        if (!all.containsAll(sound)
                || vibration.isEmpty()
                || !Collections.disjoint(sound, vibration)
                || sound.size() + vibration.size() > Setup.MOST_CHANNELS) {
            throw new InputException(
                    example.file() + " has " + channels.size() + (channels.size() == 1 ? " channel" : " channels")
                            + ". This study needs one or more of sound and others of vibration, " + Setup.MOST_CHANNELS
                            + " at most. Name them with --sound and --vibration.");
        }
        return new Sensors(names(sound, channels), names(vibration, channels));
    }

    private static List<Integer> numbers(List<String> names, Recording example) {
        return names.stream()
                .map(name -> example.signal().number(name, example.file()))
                .toList();
    }

    /** A channel's own name finds it also in a file whose columns are in another order. */
    private static List<String> names(List<Integer> numbers, List<Signal.Channel> channels) {
        var own = channels.stream().map(Signal.Channel::name).toList();
        boolean distinct = !own.contains("") && own.stream().distinct().count() == own.size();
        return numbers.stream()
                .map(number -> distinct ? own.get(number - 1) : number.toString())
                .toList();
    }

    List<String> channels(String choice) {
        return switch (choice) {
            case "sound" -> sound;
            case "vibration" -> vibration;
            default -> Stream.concat(sound.stream(), vibration.stream()).toList();
        };
    }

    String description() {
        return "Channels of sound: " + String.join(", ", sound) + "; of vibration: " + String.join(", ", vibration)
                + ".";
    }
}
