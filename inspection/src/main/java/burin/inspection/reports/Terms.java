package burin.inspection.reports;

import burin.domain.Codes;
import burin.domain.Measures;
import burin.domain.Presentation;
import burin.domain.Recipe;
import burin.domain.Region;
import burin.domain.SignOff;
import burin.domain.Signature;
import burin.domain.StoredFinding;
import burin.domain.Surface;
import burin.domain.Thresholds;
import burin.domain.Verdict;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.ResourceBundle;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The texts and number formats that reports and the window share, in one language. */
public class Terms {
    public static final List<Locale> LANGUAGES = List.of(Locale.ENGLISH, Locale.GERMAN);

    private final Locale locale;
    private final ZoneId zone = ZoneId.systemDefault();
    private final Map<String, String> texts = new HashMap<>();
    private final DateTimeFormatter times;
    private final List<String> bundles;
    private volatile @Nullable Phrasebook phrasebook;

    /** Falls back to English for a language that Burin does not speak. */
    public Terms(String language) {
        this(language, List.of());
    }

    /** With the texts of further resource bundles. */
    protected Terms(String language, List<String> further) {
        locale = LANGUAGES.stream()
                .filter(known -> known.getLanguage().equals(language))
                .findFirst()
                .orElse(Locale.ENGLISH);
        bundles = Stream.concat(Stream.of("burin.inspection.reports.terms"), further.stream())
                .toList();
        for (var name : bundles) {
            var bundle = ResourceBundle.getBundle(
                    name,
                    locale,
                    ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES));
            bundle.keySet().forEach(key -> texts.put(key, bundle.getString(key)));
        }
        times = DateTimeFormatter.ofPattern(text("format.time"), locale).withZone(zone);
    }

    private String text(String key) {
        return Objects.requireNonNull(texts.get(key), key);
    }

    public ZoneId zone() {
        return zone;
    }

    /** As a table's cell. */
    public LocalDateTime local(Instant at) {
        return LocalDateTime.ofInstant(at.truncatedTo(ChronoUnit.SECONDS), zone);
    }

    /** A text whose parts are separated by bars. */
    public List<String> list(String key) {
        return List.of(get(key).split("\\|", -1));
    }

    public Locale locale() {
        return locale;
    }

    public String get(String key, Object... values) {
        return String.format(locale, text(key), values);
    }

    /** For a text that may have no translation. */
    public String or(String key, String otherwise) {
        return texts.containsKey(key) ? get(key) : otherwise;
    }

    /** A message or heading that Burin wrote in English. */
    public String translate(String english) {
        return phrasebook().translate(english);
    }

    /** The same for a text that may be a user's own. */
    public String translateIfOurs(String english) {
        return phrasebook().translateIfOurs(english);
    }

    private Phrasebook phrasebook() {
        var read = phrasebook;
        if (read == null) {
            read = new Phrasebook(bundles, locale);
            phrasebook = read;
        }
        return read;
    }

    /** The text under the key {@code Type.constant-code}. */
    public String of(Enum<?> constant) {
        return get(key(constant));
    }

    /** A further text about a constant. */
    public String of(Enum<?> constant, String aspect, Object... values) {
        return get(key(constant) + "." + aspect, values);
    }

    public static String key(Enum<?> constant) {
        return constant.getDeclaringClass().getSimpleName() + "." + Codes.of(constant);
    }

    /** A plant's own types have no translation and stay as they are. */
    public String type(String type) {
        return or("type." + type, type);
    }

    /** What a person or else a threshold has decided about a finding. */
    public String standing(StoredFinding finding, String otherwise) {
        var decision = finding.decision();
        if (decision != null) {
            return of(decision);
        }
        return finding.standing() == null ? otherwise : of(finding.route());
    }

    public String number(double value, int decimals) {
        return String.format(locale, "%,." + decimals + "f", value);
    }

    /** Never rounds up to certainty, nor down to none. */
    public String percent(double share) {
        double shown = share > 0 && share < 1 ? Math.min(0.999, Math.max(0.001, share)) : share;
        return (share > 0 && share < 0.0005 ? "< " : "") + number(100 * shown, share == 0 || share == 1 ? 0 : 1) + " %";
    }

    public String time(Instant at) {
        return times.format(at);
    }

    public String signature(Signature signature) {
        return signature.by() + ", " + time(signature.at());
    }

    /** Where a sign-off has sent a cylinder, as it stands at this verdict. */
    public String outcome(SignOff.Outcome outcome, Verdict verdict) {
        return of(outcome, outcome.lapsesAt(verdict) ? "lapsed" : "done");
    }

    public String presentation(@Nullable Presentation presentation) {
        return presentation == null
                ? get("presentation.unconfirmed")
                : get(presentation.mirrored() ? "presentation.mirrored" : "presentation.unmirrored") + ", "
                        + of(presentation.polarity());
    }

    public String recipe(Recipe recipe) {
        var tolerances = recipe.tolerances();
        return get(
                "report.recipe",
                recipe.name(),
                recipe.version(),
                tolerances.sensitivity(),
                1000 * tolerances.smallestDefectMm(),
                presentation(recipe.presentation()));
    }

    public String thresholds(@Nullable Thresholds thresholds) {
        return thresholds == null
                ? get("trust.none")
                : get(
                        "trust.thresholds",
                        100 * thresholds.hideBelow(),
                        100 * thresholds.confirmAbove(),
                        100 * thresholds.auditShare());
    }

    public String size(Region region, Surface surface) {
        var measures = Measures.of(region, surface);
        var width = measures.widthMicrons();
        var height = measures.heightMicrons();
        if (width == null || height == null) {
            return number(region.width(), 0) + " × " + number(region.height(), 0) + " px";
        }
        return Math.max(width, height) < 10_000
                ? String.format(locale, "%.0f × %.0f µm", width, height)
                : number(width / 1000, 2) + " × " + number(height / 1000, 2) + " mm";
    }

    /** Along the axis from the left end. */
    public String along(Region region, Surface surface) {
        var millimetres = Measures.of(region, surface).axialMm();
        return millimetres == null ? number(region.centreX(), 0) + " px" : number(millimetres, 2) + " mm";
    }

    /** On a cylinder the angle alone. */
    public String aroundBriefly(Region region, Surface surface) {
        var degrees = Measures.of(region, surface).angleDegrees();
        return degrees == null ? around(region, surface) : number(degrees, 2) + "°";
    }

    /** Around from the engraving file's first row. */
    public String around(Region region, Surface surface) {
        var measures = Measures.of(region, surface);
        var degrees = measures.angleDegrees();
        var millimetres = measures.aroundMm();
        var length = millimetres == null ? number(region.centreY(), 0) + " px" : number(millimetres, 2) + " mm";
        if (degrees == null) {
            return length;
        }
        return number(degrees, 2) + "°" + (millimetres == null ? "" : " · " + length);
    }
}
