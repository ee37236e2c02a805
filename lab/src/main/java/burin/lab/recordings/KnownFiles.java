package burin.lab.recordings;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/** What the file names of two public sets say about their recordings. */
final class KnownFiles {
    static final String PADERBORN_VARIABLE = ".vibration_1";
    static final double PADERBORN_HZ = 64_000;

    private static final Pattern PADERBORN =
            Pattern.compile("(?i)(N(\\d\\d)_M\\d\\d_F\\d\\d)_(K([0AIB])\\d\\d)_\\d+\\.mat");
    private static final Map<String, String> PADERBORN_LABELS =
            Map.of("0", "healthy", "A", "outer", "I", "inner", "B", "combined");

    /** Case Western Reserve University's drive-end records: a fault, kilohertz, and the files for 0 to 3 hp. */
    private static final String CWRU = """
            normal 48 97 98 99 100
            inner-07 12 105 106 107 108
            inner-14 12 169 170 171 172
            inner-21 12 209 210 211 212
            inner-28 12 3001 3002 3003 3004
            ball-07 12 118 119 120 121
            ball-14 12 185 186 187 188
            ball-21 12 222 223 224 225
            ball-28 12 3005 3006 3007 3008
            outer-07 12 130 131 132 133
            outer-14 12 197 198 199 200
            outer-21 12 234 235 236 237
            outer-07-at-3 12 144 145 146 147
            outer-21-at-3 12 246 247 248 249
            outer-07-at-12 12 156 158 159 160
            outer-21-at-12 12 258 259 260 261
            inner-07 48 109 110 111 112
            inner-14 48 174 175 176 177
            inner-21 48 213 214 215 217
            ball-07 48 122 123 124 125
            ball-14 48 189 190 191 192
            ball-21 48 226 227 228 229
            outer-07 48 135 136 137 138
            outer-14 48 201 202 203 204
            outer-21 48 238 239 240 241
            outer-07-at-3 48 148 149 150 151
            outer-21-at-3 48 250 251 252 253
            outer-07-at-12 48 161 162 163 164
            outer-21-at-12 48 262 263 264 265
            """;

    private KnownFiles() {}

    /** Without a label if the name is unknown. */
    static Listing guess(String file) {
        var name = file.substring(file.lastIndexOf('/') + 1);
        var paderborn = PADERBORN.matcher(name.toUpperCase(Locale.ROOT));
        if (paderborn.matches()) {
            var label = Objects.requireNonNull(PADERBORN_LABELS.get(paderborn.group(4)));
            return new Listing(
                    file,
                    label,
                    paderborn.group(1),
                    paderborn.group(3),
                    PADERBORN_HZ,
                    "",
                    100.0 * Integer.parseInt(paderborn.group(2)));
        }
        for (var line : CWRU.lines().map(text -> List.of(text.split(" ", -1))).toList()) {
            for (int load = 0; load <= 3; load++) {
                if (name.matches("(?i)0*" + line.get(2 + load) + "\\.mat")) {
                    var specimen = line.get(0).replaceFirst("-at-\\d+", "");
                    return Listing.of(file, line.get(0), load + "hp", specimen, 1000.0 * Integer.parseInt(line.get(1)));
                }
            }
        }
        return Listing.of(file, "", "", "", 0);
    }
}
