package burin.domain;

import java.util.Locale;
import java.util.Optional;

/** How a constant is spelled in the database, in results and on the command line: {@code NOT_OK} is {@code not-ok}. */
public final class Codes {
    private Codes() {}

    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static <E extends Enum<E>> Optional<E> parse(Class<E> type, String code) {
        for (var constant : type.getEnumConstants()) {
            if (constant.name().length() == code.length() && of(constant).equalsIgnoreCase(code)) {
                return Optional.of(constant);
            }
        }
        return Optional.empty();
    }
}
