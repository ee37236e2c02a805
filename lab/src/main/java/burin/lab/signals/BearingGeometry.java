package burin.lab.signals;

import burin.domain.InputException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;

/** A rolling bearing whose outer ring stands still. The two diameters have the same unit. */
public record BearingGeometry(int balls, double ballDiameter, double pitchDiameter, double contactDegrees) {
    /** The drive-end bearing of Case Western Reserve University's rig, and Paderborn's. */
    private static final Map<String, BearingGeometry> KNOWN =
            Map.of("6205", new BearingGeometry(9, 7.94, 39.04, 0), "6203", new BearingGeometry(8, 6.75, 28.55, 0));

    /**
     * Reads 6205, 6203, or balls, ball diameter, pitch diameter and perhaps contact angle, as in {@code 9/7.94/39.04}.
     *
     * @throws InputException if it is none of these
     */
    public static BearingGeometry parse(String text) {
        var known = KNOWN.get(text.strip());
        if (known != null) {
            return known;
        }
        var spelling = text.replace(" ", "").replace(',', '.');
        if (spelling.matches("[1-9]\\d{0,2}(/\\d+(\\.\\d+)?){2,3}")) {
            var values = Arrays.stream((spelling + "/0").split("/", -1))
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            if (values[1] > 0 && values[1] < values[2]) {
                return new BearingGeometry((int) values[0], values[1], values[2], values[3]);
            }
        }
        throw new InputException(
                "\"" + text
                        + "\" is no bearing. Give 6205, 6203, or balls/ball diameter/pitch diameter/contact angle, as in 9/7.94/39.04/0.");
    }

    /** In hertz, by their usual abbreviations. A damaged ball strikes both rings, and so twice in each of its turns. */
    public Map<String, Double> faultFrequencies(double rpm) {
        double shaft = rpm / 60;
        double ratio = ballDiameter / pitchDiameter * Math.cos(Math.toRadians(contactDegrees));
        var frequencies = new LinkedHashMap<String, Double>();
        frequencies.put("BPFO", balls * shaft * (1 - ratio) / 2);
        frequencies.put("BPFI", balls * shaft * (1 + ratio) / 2);
        frequencies.put("2 BSF", shaft * (1 - ratio * ratio) * pitchDiameter / ballDiameter);
        frequencies.put("FTF", shaft * (1 - ratio) / 2);
        return frequencies;
    }
}
