package burin.app.ui;

import burin.domain.Codes;
import burin.domain.Measures;
import burin.domain.Presentation;
import burin.domain.Region;
import burin.domain.SignOff;
import burin.domain.Signature;
import burin.domain.StoredFinding;
import burin.domain.Surface;
import burin.domain.Verdict;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import org.jspecify.annotations.Nullable;

/** The window's texts and number formats in one language. */
public final class Words {
    public static final List<Locale> LANGUAGES = List.of(Locale.ENGLISH, Locale.GERMAN);

    private final Locale locale;
    private final ResourceBundle bundle;
    private final DateTimeFormatter times;

    /** Falls back to English for a language that Burin does not speak. */
    public Words(String language) {
        locale = LANGUAGES.stream()
                .filter(known -> known.getLanguage().equals(language))
                .findFirst()
                .orElse(Locale.ENGLISH);
        bundle = ResourceBundle.getBundle(
                "burin.app.ui.words",
                locale,
                ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES));
        times = DateTimeFormatter.ofPattern(get("format.time"), locale).withZone(ZoneId.systemDefault());
    }

    public Locale locale() {
        return locale;
    }

    public String get(String key, Object... values) {
        return String.format(locale, bundle.getString(key), values);
    }

    /** For a text that may have no translation. */
    public String or(String key, String otherwise) {
        return bundle.containsKey(key) ? get(key) : otherwise;
    }

    /** The text under the key {@code Type.constant-code}. */
    public String of(Enum<?> constant) {
        return get(key(constant));
    }

    /** A further text about a constant. */
    public String of(Enum<?> constant, String aspect, Object... values) {
        return get(key(constant) + "." + aspect, values);
    }

    private static String key(Enum<?> constant) {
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
