package burin.sample;

import burin.domain.InputException;
import burin.domain.KnownDefect;
import burin.domain.Orientation;
import burin.domain.Polarity;
import burin.domain.Progress;
import burin.domain.Region;
import burin.domain.Shape;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * An engraving file and its scans with known truth. Every trait is drawn from the seed; each {@code with} method
 * returns a new job with one trait pinned. Lengths are in scan pixels, regions in engraving-file pixels, and recordings
 * count from 0. Thread-safe.
 */
public final class SimulatedJob {
    public static final String ENGRAVING_FILE = "engraving.tif";
    public static final List<String> DEFECT_TYPES =
            Arrays.stream(DefectKind.values()).map(DefectKind::type).toList();
    private static final List<String> SCAN_FILES = List.of("scan.tif", "scan-2.tif");

    private final Consumer<Traits> pins;
    private final Traits traits;
    private @Nullable Scene scene;

    private SimulatedJob(long seed, Subject subject, Consumer<Traits> pins) {
        this.pins = pins;
        traits = new Traits(seed, subject);
        pins.accept(traits);
        if (subject == Subject.PHOTOGRAPHED_PART || subject == Subject.BINARISED_PART) {
            require(traits.fileScaleX == 1 && traits.fileScaleY == 1, "A part's reference has the scan's resolution");
        }
        require(subject != Subject.CYLINDER || traits.layout != Layout.TRACKS, "Only flat parts have tracks");
    }

    /** A cylinder of 4 to 8 megapixels. */
    public static SimulatedJob seeded(long seed) {
        return new SimulatedJob(seed, Subject.CYLINDER, traits -> {});
    }

    /** One upright turn, in uncompressed 8-bit grey files of equal resolution. */
    public SimulatedJob plain() {
        return withOrientation(Orientation.UPRIGHT)
                .withTurns(1)
                .withRecordings(1)
                .withFileTones(FileTones.EIGHT_BIT)
                .withFileScale(1, 1)
                .withResolutionTags(ResolutionTags.PER_INCH, ResolutionTags.PER_INCH)
                .withScanBits(8)
                .withColour(false)
                .withDeflate(false);
    }

    public SimulatedJob withSubject(Subject subject) {
        return new SimulatedJob(traits.seed, subject, pins);
    }

    /** The engraved area, without the bare margins. Step-and-repeat rounds the height down to whole copies. */
    public SimulatedJob withSize(int width, int height) {
        if (Math.min(width, height) < 300 || Math.max(width, height) > 300_000) {
            throw new InputException(
                    "Cannot simulate " + width + "x" + height + " pixels. Choose 300 to 300000 a side.");
        }
        return with(t -> {
            t.width = width;
            t.height = height;
        });
    }

    public SimulatedJob withLayout(Layout layout) {
        return with(t -> t.layout = layout);
    }

    /** A nearly blank layout whose text covers about this share of the surface. */
    public SimulatedJob withSparseCoverage(double share) {
        requireWithin(share, 0.001, 0.1, "Coverage");
        return withLayout(Layout.NEARLY_BLANK).with(t -> t.sparseCoverage = share);
    }

    /** A step-and-repeat layout with this many copies along the axis and around. */
    public SimulatedJob withCopies(int across, int around) {
        require(across > 0 && around > 0, "There is at least one copy each way");
        return withLayout(Layout.STEP_AND_REPEAT).with(t -> {
            t.copiesAcross = across;
            t.copiesAround = around;
        });
    }

    public SimulatedJob withFileTones(FileTones tones) {
        return with(t -> t.tones = tones);
    }

    /** The engraving file's pixels per scan pixel. Unequal values give pixels that are not square. */
    public SimulatedJob withFileScale(double x, double y) {
        requireWithin(x, 0.2, 4, "File scale");
        requireWithin(y, 0.2, 4, "File scale");
        return with(t -> {
            t.fileScaleX = x;
            t.fileScaleY = y;
            t.fileTags = x != y && t.fileTags == ResolutionTags.ABSENT ? ResolutionTags.PER_INCH : t.fileTags;
        });
    }

    public SimulatedJob withResolutionTags(ResolutionTags engraving, ResolutionTags scans) {
        return with(t -> {
            t.fileTags = engraving;
            t.scanTags = scans;
        });
    }

    public SimulatedJob withScanResolution(double pixelsPerMm) {
        requireWithin(pixelsPerMm, 1, 1000, "Resolution");
        return with(t -> t.scanPixelsPerMm = pixelsPerMm);
    }

    /** Zero gives smooth tones without cells. */
    public SimulatedJob withCellPitch(double pixels) {
        require(pixels == 0 || (pixels >= 3 && pixels <= 20), "The pitch is 0, or 3 to 20");
        return with(t -> t.cellPitch = pixels);
    }

    public SimulatedJob withBlur(double sigma) {
        requireWithin(sigma, 0.1, 20, "Blur");
        return with(t -> t.blur = sigma);
    }

    /** One or two scan files. Only a job with two has dust. */
    public SimulatedJob withRecordings(int count) {
        requireWithin(count, 1, SCAN_FILES.size(), "Recordings");
        return with(t -> t.recordings = count);
    }

    /** How much of the cylinder each scan file holds. */
    public SimulatedJob withTurns(double turns) {
        requireWithin(turns, 1, 2, "Turns");
        return with(t -> t.turns = turns);
    }

    /** Where a recording starts, as a share of the turn after the engraving file's first row. */
    public SimulatedJob withStart(int recording, double share) {
        return with(t -> t.starts[recording] = share);
    }

    public SimulatedJob withOrientation(Orientation orientation) {
        return with(t -> t.orientation = orientation);
    }

    public SimulatedJob withPolarity(Polarity polarity) {
        return with(t -> t.polarity = polarity);
    }

    /** The bare metal at either end, as shares of the engraved width. */
    public SimulatedJob withMargins(double left, double right) {
        return with(t -> {
            t.leftMargin = left;
            t.rightMargin = right;
        });
    }

    /** For example 0.01 for a scan that is 1 % longer than its tags say. */
    public SimulatedJob withScaleError(double x, double y) {
        return with(t -> {
            t.scaleX = 1 + x;
            t.scaleY = 1 + y;
        });
    }

    /** How much further round one end of the camera's line looks than the other. */
    public SimulatedJob withLean(double pixels) {
        return with(t -> t.lean = pixels);
    }

    /** The largest error along the axis; proportionally less on jobs under 2,000 pixels wide. */
    public SimulatedJob withLensDistortion(double pixels) {
        return with(t -> t.lens = pixels);
    }

    /** The encoder's largest error around the cylinder. */
    public SimulatedJob withWobble(double pixels) {
        return with(t -> t.wobble = OptionalDouble.of(pixels));
    }

    /** How a flat subject lies in its scan: moved by shares of its size, and turned clockwise. */
    public SimulatedJob withPlacement(double shiftX, double shiftY, double degrees) {
        return with(t -> {
            t.shiftX = shiftX;
            t.shiftY = shiftY;
            t.rotationDegrees = degrees;
        });
    }

    /** The share of the light that is lost at the darker end. */
    public SimulatedJob withFallOff(double share) {
        return with(t -> t.fallOff = share);
    }

    /** The sensor noise's standard deviation, as a share of the contrast between blank and solid. */
    public SimulatedJob withNoise(double share) {
        return with(t -> t.noise = share);
    }

    /** 8, 16, or 12 for values up to 4095 in a 16-bit file. */
    public SimulatedJob withScanBits(int bits) {
        require(bits == 8 || bits == 12 || bits == 16, "A scan has 8, 12 or 16 bits");
        return with(t -> t.bits = bits);
    }

    public SimulatedJob withColour(boolean colour) {
        return with(t -> t.colour = colour);
    }

    public SimulatedJob withDeflate(boolean deflate) {
        return with(t -> t.deflate = deflate);
    }

    /** How many defects are scattered, besides planted ones. A surface without room for all gets fewer. */
    public SimulatedJob withDefectCount(int count) {
        require(count >= 0, "A count is not negative");
        return with(t -> t.defectCount = OptionalInt.of(count));
    }

    /** The specks in each recording of a job that has two. */
    public SimulatedJob withDustCount(int count) {
        require(count >= 0, "A count is not negative");
        return with(t -> t.dustCount = OptionalInt.of(count));
    }

    /** Nearly as many defects as fit, for training. */
    public SimulatedJob withDensePacking() {
        return with(t -> t.dense = true);
    }

    /** Every type about equally often, for training. */
    public SimulatedJob withEvenMix() {
        return with(t -> t.evenMix = true);
    }

    /**
     * Plants a defect that fills a region; a scratch runs from its top left to its bottom right. Where the design would
     * hide it, the design gets a blank, solid or striped patch there. Planted defects come first in {@link #defects},
     * and no others are scattered unless a count is pinned.
     */
    public SimulatedJob withDefect(String type, Region region) {
        var planted = new Traits.Planted(DefectKind.named(type), region);
        return with(t -> t.planted.add(planted));
    }

    /** Puts a recording badly out of focus between two shares of its upright length; 0 and 1 for all of it. */
    public SimulatedJob withBlurredRecording(int recording, double from, double to) {
        return with(t -> t.spoilage[recording] = new Traits.Spoilage(false, from, to));
    }

    /** Makes a recording show only light and noise. */
    public SimulatedJob withBlankRecording(int recording) {
        return with(t -> t.spoilage[recording] = new Traits.Spoilage(true, 0, 0));
    }

    /** Stops a recording after a share of a turn. */
    public SimulatedJob withShortRecording(int recording, double turns) {
        requireWithin(turns, 0.01, 1, "A short recording's turns");
        return with(t -> t.shortTurns.put(recording, turns));
    }

    /** How many threads write the images; by default one a core. The files are the same for any number. */
    public SimulatedJob withThreads(int threads) {
        require(threads > 0, "At least one thread is needed");
        return with(t -> t.threads = threads);
    }

    /** Writes {@link #ENGRAVING_FILE} and {@link #scanFiles} into a folder, replacing an earlier job's. */
    public void writeImages(Path folder, Progress progress) {
        double share = 1.0 / (1 + 3 * recordings());
        try {
            Files.createDirectories(folder);
            for (String name : SCAN_FILES) {
                Files.deleteIfExists(folder.resolve(name));
            }
            scene().engraving().write(folder.resolve(ENGRAVING_FILE), traits.threads, progress.part(0, share));
            for (int i = 0; i < recordings(); i++) {
                Progress part = progress.part(share * (1 + 3 * i), share * (4 + 3 * i));
                scene().scan(i).write(folder.resolve(SCAN_FILES.get(i)), traits.threads, part);
            }
        } catch (IOException e) {
            throw new InputException("Cannot write the job to " + folder + ". Choose a writable folder with room.", e);
        }
    }

    /** The scans that {@link #writeImages} puts in a folder. */
    public List<Path> scanFiles(Path folder) {
        return SCAN_FILES.stream().limit(recordings()).map(folder::resolve).toList();
    }

    public List<KnownDefect> defects() {
        return scene().damage.defects();
    }

    public List<Region> dust(int recording) {
        return scene().damage.dust(recording);
    }

    /**
     * Where a point of the engraving file lies in a recording's file, as stored. In both, pixel i covers i to i + 1. A
     * point seen twice gives its place in the first turn, and one that was not seen lies outside the file.
     */
    public Point scanPoint(int recording, double x, double y) {
        Design design = scene().design;
        Warp warp = scene().warps.get(recording);
        return warp.inFile(warp.upright(new Point(x / design.scaleX(), y / design.scaleY())));
    }

    public int engravingWidth() {
        return scene().design.fileWidth;
    }

    public int engravingHeight() {
        return scene().design.fileHeight;
    }

    /** The first copy of a step-and-repeat; the others follow at its width and height. */
    public Region firstCopy() {
        return scene().design.firstCopy();
    }

    public int recordings() {
        return traits.recordings;
    }

    public Shape shape() {
        return traits.subject.shape();
    }

    public Layout layout() {
        return traits.layout;
    }

    public Orientation orientation() {
        return traits.orientation;
    }

    public Polarity polarity() {
        return traits.polarity;
    }

    /** The main traits on one line. */
    @Override
    public String toString() {
        return traits.describe();
    }

    private SimulatedJob with(Consumer<Traits> pin) {
        return new SimulatedJob(traits.seed, traits.subject, pins.andThen(pin));
    }

    private synchronized Scene scene() {
        if (scene == null) {
            scene = new Scene(traits);
        }
        return scene;
    }

    private static void requireWithin(double value, double low, double high, String name) {
        require(value >= low && value <= high, name + " must be " + low + " to " + high + ", not " + value);
    }

    private static void require(boolean condition, String rule) {
        if (!condition) {
            throw new IllegalArgumentException(rule);
        }
    }
}
