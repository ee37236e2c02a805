package burin.sample;

import burin.domain.KnownDefect;
import burin.domain.Region;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** Places a job's defects and dust where they show and keep their distance, and records the truth. */
final class Damage {
    private static final int ATTEMPTS = 150;
    /** After this many flaws in a row have found no place, the surface is full. */
    private static final int GIVE_UP = 25;

    private final Traits traits;
    private final Design design;
    private final Engraver engraver;
    private final List<Warp> warps;
    private final boolean etched;
    private final int spacing;
    private final PieceIndex taken;
    private final PieceIndex defectPieces;
    private final List<KnownDefect> defects = new ArrayList<>();
    private final List<PieceIndex> dustPieces = new ArrayList<>();
    private final List<List<Region>> dust = new ArrayList<>();

    private record Flaw(List<Piece> pieces, Region box) {}

    Damage(Traits traits, Design design, Engraver engraver, List<Warp> warps) {
        this.traits = traits;
        this.design = design;
        this.engraver = engraver;
        this.warps = warps;
        etched = traits.subject == Subject.BINARISED_PART;
        spacing = etched ? 22 : 57;
        taken = new PieceIndex(design);
        defectPieces = new PieceIndex(design);
        var dice = new Dice(traits.seed, "damage");
        traits.planted.forEach(planted -> plant(planted, dice));
        double area = (double) design.width * design.height;
        int usual = (int) Math.min(dice.whole(20, 30), area / (etched ? 30_000 : 50_000) + 1);
        int room = (int) (area / (4 * spacing * spacing));
        int specks =
                traits.dustCount.orElse(traits.dense ? room / 16 : (int) Math.ceil(usual * dice.between(0.2, 0.5)));
        for (int recording = 0; recording < warps.size(); recording++) {
            scatterDust(warps.size() > 1 ? specks : 0, new Dice(traits.seed, "dust" + recording));
        }
        scatterDefects(traits.defectCount.orElse(traits.dense ? room : traits.planted.isEmpty() ? usual : 0), dice);
    }

    List<KnownDefect> defects() {
        return List.copyOf(defects);
    }

    List<Region> dust(int recording) {
        return List.copyOf(dust.get(recording));
    }

    List<PieceIndex> seenIn(int recording) {
        return List.of(defectPieces, dustPieces.get(recording));
    }

    private void plant(Traits.Planted planted, Dice dice) {
        Region region = planted.region();
        DefectKind kind = planted.kind();
        var box = new Box(
                region.x() / design.scaleX(),
                region.y() / design.scaleY(),
                region.width() / design.scaleX(),
                region.height() / design.scaleY());
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            if (attempt == 10) {
                design.overprint(canvas -> paintGround(canvas, kind.ground, box.inset(-16)));
            }
            Optional<Flaw> flaw = ifVisible(kind, box, Flaws.of(kind, box, dice));
            if (flaw.isPresent()) {
                addDefect(kind, flaw.get());
                return;
            }
        }
        throw new IllegalArgumentException("No visible " + kind.type() + " fits " + region);
    }

    private static void paintGround(Canvas canvas, DefectKind.Ground ground, Box box) {
        canvas.fill(box, ground == DefectKind.Ground.ENGRAVED ? 1 : 0);
        for (double x = box.x(); ground == DefectKind.Ground.EDGE && x + 14 < box.right(); x += 32) {
            canvas.fill(new Box(x, box.y(), 14, box.height()), 1);
        }
    }

    private void scatterDust(int count, Dice dice) {
        var pieces = new PieceIndex(design);
        var regions = new ArrayList<Region>();
        for (int misses = 0; regions.size() < count && misses < GIVE_UP * ATTEMPTS; misses++) {
            Point at = anywhere(dice);
            Optional<Flaw> flaw = dice.chance(0.12)
                    ? scratch(at, dice.between(22, 40), 0.25, dice)
                    : attempt(DefectKind.HOLE, at, dice.scaleBetween(4, 13), dice);
            if (flaw.isPresent()) {
                add(flaw.get(), pieces);
                regions.add(inFile(flaw.get().box()));
                misses = 0;
            }
        }
        dustPieces.add(pieces);
        dust.add(regions);
    }

    private void scatterDefects(int count, Dice dice) {
        int wanted = defects.size() + count;
        List<DefectKind> kinds = etched ? EtchingFaults.KINDS : List.of(DefectKind.values());
        int next = dice.whole(0, kinds.size() - 1);
        for (int misses = 0, round = 0; defects.size() < wanted && misses < GIVE_UP; misses++, round++) {
            DefectKind kind =
                    traits.evenMix || etched ? kinds.get((next + round) % kinds.size()) : DefectKind.draw(dice);
            OptionalDouble row = OptionalDouble.empty();
            if (design.wraps && round < 2 && dice.chance(0.3)) {
                row = OptionalDouble.of(round == 0 ? 0 : warps.get(0).yOfRow(0));
            }
            Optional<Flaw> flaw = search(kind, row, dice);
            if (flaw.isPresent()) {
                addDefect(kind, flaw.get());
                misses = 0;
            }
        }
    }

    private Optional<Flaw> search(DefectKind kind, OptionalDouble row, Dice dice) {
        double size = kind.drawSize(traits.evenMix, dice);
        if (kind == DefectKind.PALE || kind == DefectKind.EXCESS) {
            // A handful of wrong cells would be a spray, or nothing.
            size = Math.max(size, 7 * traits.cellPitch);
        } else if (kind == DefectKind.SCRATCH && dice.chance(0.12)) {
            size = design.height * Math.min(1, dice.between(0.3, 1.4));
        }
        boolean besideEdge = kind.ground != DefectKind.Ground.EDGE && size < 30 && dice.chance(0.25);
        int variant = dice.whole(0, 5);
        for (int attempt = 0; attempt < (etched ? 4 * ATTEMPTS : ATTEMPTS); attempt++) {
            boolean needsDesign =
                    besideEdge || kind.ground == DefectKind.Ground.ENGRAVED || kind.ground == DefectKind.Ground.EDGE;
            Point drawn = needsDesign && !etched ? design.pointInPanel(dice) : anywhere(dice);
            var at = new Point(drawn.x(), row.orElse(drawn.y()));
            Optional<Flaw> flaw;
            if (etched) {
                flaw = etchingFault(kind, variant, at, dice);
            } else if (besideEdge && attempt < ATTEMPTS / 2 && !suits(DefectKind.Ground.EDGE, at, (int) size / 2 + 4)) {
                continue;
            } else {
                flaw = attempt(kind, at, size, dice);
            }
            if (flaw.isPresent()) {
                return flaw;
            }
            // A large flaw may fit nowhere on this design.
            size = attempt % 10 == 9 && size > 70 ? 0.85 * size : size;
        }
        return Optional.empty();
    }

    private Point anywhere(Dice dice) {
        return new Point(dice.between(0, design.width), dice.between(0, design.height));
    }

    private Optional<Flaw> attempt(DefectKind kind, Point at, double size, Dice dice) {
        if (!isFree(around(at, 0)) || !suits(kind.ground, at, kind.ground == DefectKind.Ground.EDGE ? 6 : 0)) {
            return Optional.empty();
        }
        if (kind == DefectKind.SCRATCH) {
            return scratch(at, size, dice.chance(0.5) ? 0 : 0.06, dice);
        }
        double slimmest = kind == DefectKind.HOLE ? 0.9 : size < 10 || kind == DefectKind.DENT ? 0.75 : 0.55;
        double other = Math.max(Math.min(size, 5), size * dice.between(slimmest, 1));
        Box box = dice.chance(0.5) ? Box.around(at.x(), at.y(), size, other) : Box.around(at.x(), at.y(), other, size);
        List<Piece> pieces = Flaws.of(kind, box, dice);
        return fits(pieces) ? ifVisible(kind, box, pieces) : Optional.empty();
    }

    private Optional<Flaw> scratch(Point at, double length, double bend, Dice dice) {
        // The longest ones come from something that touches the turning cylinder.
        boolean turning = length > 0.28 * design.height && length > 300;
        Point half = turning ? new Point(dice.within(0.004 * length), length / 2) : Flaws.step(length / 2, dice);
        List<Piece> pieces = Flaws.scratch(
                new Point(at.x() - half.x(), at.y() - half.y()),
                new Point(at.x() + half.x(), at.y() + half.y()),
                dice.within(bend * Math.min(length, 500)),
                dice.scaleBetween(1, 4),
                dice);
        Box meant = Box.around(at.x(), at.y(), length, length);
        return fits(pieces) ? ifVisible(DefectKind.SCRATCH, meant, pieces) : Optional.empty();
    }

    private Optional<Flaw> etchingFault(DefectKind kind, int variant, Point at, Dice dice) {
        boolean adds = kind != DefectKind.MISSING;
        List<Piece> pieces = kind == DefectKind.HOLE || (!adds && variant < 2)
                ? EtchingFaults.island(adds, at, engraver, dice)
                : EtchingFaults.stub(adds, variant % 2 == 0, at, engraver, dice);
        if (pieces.isEmpty() || !fits(pieces)) {
            return Optional.empty();
        }
        return Change.of(pieces, engraver, traits.blur)
                .filter(change -> change.core() >= 16)
                .map(change -> new Flaw(pieces, change.box()));
    }

    /** A quick look at the ground, which spares most hopeless places the full measurement. */
    private boolean suits(DefectKind.Ground ground, Point at, int reach) {
        float lightest = 1;
        float darkest = 0;
        for (float[] row : engraver.intended(around(at, reach)).rows) {
            for (float darkness : row) {
                lightest = Math.min(lightest, darkness);
                darkest = Math.max(darkest, darkness);
            }
        }
        return switch (ground) {
            case LIGHT -> darkest <= 0.3;
            case ROOM_TO_DARKEN -> darkest <= 0.8;
            case ENGRAVED -> lightest >= 0.4;
            case EDGE -> darkest - lightest >= 0.5;
        };
    }

    private static Region around(Point at, int reach) {
        return Raster.covering(at.x(), at.y(), at.x(), at.y()).grownBy(reach);
    }

    private boolean isFree(Region region) {
        return taken.touching(region.grownBy(spacing)).isEmpty();
    }

    private boolean fits(List<Piece> pieces) {
        return pieces.stream().map(Piece::bounds).allMatch(bounds -> isFree(bounds) && isInView(bounds.grownBy(6)));
    }

    private boolean isInView(Region region) {
        if (design.wraps) {
            return region.x() >= 0 && region.right() <= design.width && region.height() < design.height;
        }
        var whole = new Region(0, 0, design.width, design.height);
        for (Warp warp : warps) {
            for (int corner = 0; corner < 4; corner++) {
                Point seen = warp.upright(new Point(
                        corner < 2 ? region.x() : region.right(), corner % 2 == 0 ? region.y() : region.bottom()));
                if (!whole.contains(seen.x(), seen.y())) {
                    return false;
                }
            }
        }
        return whole.contains(region);
    }

    private Optional<Flaw> ifVisible(DefectKind kind, Box meant, List<Piece> pieces) {
        return Change.of(pieces, engraver, traits.blur)
                .filter(change -> change.shows(kind, meant, traits.cellPitch))
                .map(change -> new Flaw(pieces, change.box()));
    }

    private void addDefect(DefectKind kind, Flaw flaw) {
        add(flaw, defectPieces);
        defects.add(new KnownDefect(inFile(flaw.box()), kind.type()));
    }

    private void add(Flaw flaw, PieceIndex index) {
        flaw.pieces().forEach(index::add);
        flaw.pieces().forEach(taken::add);
    }

    private Region inFile(Region surface) {
        Region box = Raster.covering(
                surface.x() * design.scaleX(),
                surface.y() * design.scaleY(),
                surface.right() * design.scaleX(),
                surface.bottom() * design.scaleY());
        int y = design.wraps ? Math.floorMod(box.y(), design.fileHeight) : box.y();
        return new Region(box.x(), y, box.width(), Math.min(box.height(), design.fileHeight));
    }
}
