package burin.imaging.registration;

import static org.bytedeco.opencv.global.opencv_core.BORDER_REPLICATE;
import static org.bytedeco.opencv.global.opencv_core.BORDER_WRAP;
import static org.bytedeco.opencv.global.opencv_core.NORM_INF;
import static org.bytedeco.opencv.global.opencv_core.copyMakeBorder;
import static org.bytedeco.opencv.global.opencv_core.max;
import static org.bytedeco.opencv.global.opencv_core.mean;
import static org.bytedeco.opencv.global.opencv_core.norm;
import static org.bytedeco.opencv.global.opencv_core.subtract;
import static org.bytedeco.opencv.global.opencv_imgproc.dilate;
import static org.bytedeco.opencv.global.opencv_imgproc.erode;

import burin.domain.Region;
import burin.imaging.geometry.Grid;
import burin.imaging.geometry.Sampler;
import burin.imaging.numeric.Mats;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.bytedeco.opencv.opencv_core.Mat;

/**
 * Sets a rival against the present placement only where the engraving differs between the two, so that a small mark
 * outweighs any amount of repeated content. An overview suggests such places. Its pixels alias text and bar codes
 * differently in each copy, so a close look decides. It lives inside the scope that made it.
 */
final class CopyDuel {
    /** Grey levels by which the two must differ, beyond a slight shift. */
    private static final int TELLING = 20;

    /** And this share of their starkest difference, or traces of fine repeated content would outvote the mark. */
    private static final double TELLING_SHARE = 0.5;

    /** No trace is this stark, and so many such places make further looks needless. */
    private static final int STARK = 110;

    private static final int ENOUGH_PLACES = 16;
    private static final int PLACES_AFTER_MARK = 40;

    /** In pixels of the overview. */
    private static final int PLACE_REACH = 4;

    private static final int CLOSE_PIXEL = 4;

    private final Sampler engraving;
    private final Sampler scan;
    private final double gain;
    private final Grid overview;
    private final Grid close;
    private final Mat design;
    private final long mostPlaces;

    /** Support runs from -1, when the scan shows the present placement, to 1; weight is how much there is to see. */
    record Result(Rival rival, double support, double weight) {}

    private record Place(Region area, double difference) {}

    /** The gain takes a difference of the engraving's tones to one of the scan's greys. */
    CopyDuel(Sampler engraving, Sampler scan, Grid full, double gain) {
        this.engraving = engraving;
        this.scan = scan;
        this.gain = gain;
        overview = full.withArea(Math.min(full.area() / 25, Math.max(2.5e5, Math.min(2e7, full.area() / 500))));
        close = full.reducedBy(CLOSE_PIXEL);
        design = Mats.binomial(engraving.read(overview, overview.bounds()), 3);
        mostPlaces = 200 + (long) (full.area() / 2e6);
    }

    Result with(Rival rival) {
        var other = rival.sampler(engraving);
        var places = new ArrayList<Place>();
        int stark = 0;
        int sinceMark = 0;
        for (var area : Mats.scoped(() -> suggestions(rival))) {
            double difference = Mats.scoped(() -> difference(other, area));
            places.add(new Place(area, difference));
            stark += difference > STARK ? 1 : 0;
            // A mark shows twice: where it is, and where the rival has it.
            sinceMark += stark >= 2 ? 1 : 0;
            if (stark == ENOUGH_PLACES || sinceMark == PLACES_AFTER_MARK) {
                break;
            }
        }
        double least = Math.max(
                TELLING,
                TELLING_SHARE
                        * places.stream().mapToDouble(Place::difference).max().orElse(0));
        double favour = 0;
        double weight = 1e-6;
        for (var place : places) {
            if (place.difference > least) {
                var vote = Mats.scoped(() -> vote(rival, other, place.area));
                favour += vote.support * vote.weight;
                weight += vote.weight;
            }
        }
        return new Result(rival, favour / weight, weight);
    }

    /** Areas of the close grid around the overview's starkest differences, the starkest first. */
    private List<Region> suggestions(Rival rival) {
        var differences = beyond(design, moved(rival), 3);
        var peaks = new Mat();
        dilate(differences, peaks, Mats.square(2 * PLACE_REACH + 1));
        byte[] values = Mats.bytes(differences);
        byte[] highest = Mats.bytes(peaks);
        var places = new ArrayList<Place>();
        for (int at = 0; at < values.length; at++) {
            if (values[at] == highest[at] && (values[at] & 0xff) > TELLING / 2) {
                var pixel = new Region(at % overview.columns(), at / overview.columns(), 1, 1);
                places.add(new Place(pixel, values[at] & 0xff));
            }
        }
        places.sort(Comparator.comparingDouble(place -> -place.difference));
        var areas = new ArrayList<Region>();
        for (int i = 0; i < places.size() && areas.size() < mostPlaces; i++) {
            var pixel = overview.convert(places.get(i).area, close);
            // Equal values are all peaks.
            if (areas.stream().noneMatch(pixel::intersects)) {
                areas.add(overview.convert(places.get(i).area.grownBy(PLACE_REACH), close)
                        .grownBy(PLACE_REACH));
            }
        }
        return areas;
    }

    /** To the nearest pixel of the overview. */
    private Mat moved(Rival rival) {
        int right = (int) Math.round(rival.u() * overview.width());
        int down = (int) Math.round(rival.v() * overview.height());
        var padded = new Mat();
        copyMakeBorder(
                Mats.flipped(design, rival.flips().flipsX(), rival.flips().flipsY()),
                padded,
                Math.max(0, down),
                Math.max(0, -down),
                0,
                0,
                engraving.wraps() ? BORDER_WRAP : BORDER_REPLICATE);
        copyMakeBorder(padded, padded, 0, 0, Math.max(0, right), Math.max(0, -right), BORDER_REPLICATE);
        return Mats.part(padded, overview.bounds().movedBy(Math.max(0, -right), Math.max(0, -down)));
    }

    private double difference(Sampler other, Region area) {
        int slack = 1 + (int) (0.25 * close.width() / overview.width());
        var apart = beyond(
                Mats.smoothed(engraving.read(close, area)), Mats.smoothed(other.read(close, area)), 2 * slack + 1);
        return norm(Mats.withoutMargin(apart, slack + 1), NORM_INF, null);
    }

    private Result vote(Rival rival, Sampler other, Region area) {
        var own = softened(engraving, area);
        var change = new Mat();
        subtract(softened(other, area), own, change);
        double weight = change.dot(change) + 1e-6;
        double shown = change.dot(softened(scan, area)) / gain - change.dot(own);
        return new Result(rival, 2 * shown / weight - 1, weight);
    }

    /** Without its mean, which the light moves, and blurred beyond what the warp is still off. */
    private Mat softened(Sampler image, Region area) {
        var values = Mats.blurred(Mats.toFloat(image.read(close, area)), 1.5);
        values.convertTo(values, -1, 1, -mean(values).get(0));
        return values;
    }

    /** By how much each picture's pixels lie outside the range of their neighbours in the other. */
    private static Mat beyond(Mat first, Mat second, int side) {
        var result = outside(first, second, side);
        max(result, outside(second, first, side), result);
        return result;
    }

    private static Mat outside(Mat first, Mat second, int side) {
        var above = new Mat();
        var below = new Mat();
        dilate(second, above, Mats.square(side));
        erode(second, below, Mats.square(side));
        subtract(first, above, above);
        subtract(below, first, below);
        max(above, below, above);
        return above;
    }
}
