package burin.inspection.reports;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Translates what the modules say in English, sentence by sentence. It works on finished text, because causes and
 * results are stored in English and may be read in any language later. What it does not know stays as it is.
 *
 * <p>A line of a {@code .phrases} file is {@code English => translation}. <code>{}</code> stands for any text, and
 * {@code ~} marks where the source code joins two strings.
 */
final class Phrasebook {
    private static final String GAP = "{}";
    private static final Pattern SENTENCE_END = Pattern.compile("(?<=\\.) ");

    private final List<Phrase> phrases = new ArrayList<>();

    private record Phrase(String english, Pattern pattern, List<String> translation) {
        static Phrase parse(String line) {
            var sides = line.split(" => ", 2);
            var english = sides[0].replace("~", "");
            var pattern = pieces(english).stream().map(Pattern::quote).collect(Collectors.joining("(.*?)"));
            return new Phrase(english, Pattern.compile(pattern), pieces(sides[1]));
        }

        private static List<String> pieces(String text) {
            return List.of(text.split(Pattern.quote(GAP), -1));
        }

        int fixedLength() {
            return english.replace(GAP, "").length();
        }

        /** One small word could as well be a user's own label. */
        boolean unmistakable() {
            return !english.matches("[a-z]+");
        }
    }

    /** Reads the phrases that lie beside these resource bundles. */
    Phrasebook(List<String> bundles, Locale locale) {
        for (var bundle : bundles) {
            var name = "/" + bundle.replace('.', '/') + "_" + locale.getLanguage() + ".phrases";
            try (var in = Phrasebook.class.getResourceAsStream(name)) {
                if (in != null) {
                    new String(in.readAllBytes(), StandardCharsets.UTF_8)
                            .lines()
                            .filter(line -> !line.isBlank() && !line.startsWith("#"))
                            .forEach(line -> phrases.add(Phrase.parse(line)));
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        phrases.sort(Comparator.comparingInt(Phrase::fixedLength).reversed());
    }

    /** For a text that Burin wrote. */
    String translate(String text) {
        return translate(text, true);
    }

    /** For a text that may be a user's. */
    String translateIfOurs(String text) {
        return translate(text, false);
    }

    private String translate(String text, boolean ours) {
        return Stream.of(SENTENCE_END.split(text, -1))
                .map(sentence -> sentence(sentence, ours))
                .collect(Collectors.joining(" "));
    }

    private String sentence(String sentence, boolean ours) {
        for (var phrase : phrases) {
            var match = phrase.pattern().matcher(sentence);
            if ((ours || phrase.unmistakable()) && match.matches()) {
                var translated = new StringBuilder(phrase.translation().get(0));
                for (int gap = 1; gap < phrase.translation().size(); gap++) {
                    translated
                            .append(sentence(match.group(gap), false))
                            .append(phrase.translation().get(gap));
                }
                return translated.toString();
            }
        }
        return sentence;
    }
}
