package burin.sample;

/**
 * Paints the things found on packaging, one to a box. What is drawn depends on the dice alone, never on the canvas.
 *
 * @param tints whether tones between blank and solid may be used
 * @param thinnest the narrowest line, in surface pixels, that both the file and the cells can hold
 */
record Panels(boolean tints, double thinnest) {
    private static final String[] WORDS =
            ("Barley Flour Honey Malt Oats Salt Vanilla Tea Coffee Mint Rye Lemon Net Keep"
                            + " Best Extra SALE ECO FRESH BAKE almonds roasted whole grain fibre per serving of with and in"
                            + " fresh open here paper wrap mild blend organic harvest Hafer Kakao mit Salz farine avec miel"
                            + " zucchero 100g 375ml 48% 1962 kcal 70% 85g mix")
                    .split(" ", -1);

    void paint(Canvas canvas, Box box, Dice dice) {
        switch (dice.whole(0, tints ? 12 : 7)) {
            case 0, 1, 2 -> text(canvas, box, false, dice);
            case 3, 4 -> {
                canvas.fill(box, frame(box, dice), Ink.even(1));
                text(canvas, box.scaled(0.84), true, dice);
            }
            case 5 -> barCode(canvas, box, dice);
            case 6 -> canvas.fill(box, shape(box, dice), Ink.even(1));
            case 7 -> ornament(canvas, box, dice);
            case 8 -> canvas.fill(box, shape(box, dice), Ink.even(dice.between(0.08, 0.85)));
            case 9 -> canvas.fill(box, frame(box, dice), Ink.ramp(box, dice));
            case 10 -> {
                canvas.fill(box, frame(box, dice), Ink.even(dice.between(0.06, 0.35)));
                text(canvas, box.scaled(0.84), false, dice);
            }
            default -> canvas.fill(box, frame(box, dice), Ink.photograph(0, dice));
        }
    }

    void text(Canvas canvas, Box box, boolean reversed, Dice dice) {
        double smallest = Math.max(16, 6 * thinnest);
        double size = Math.max(smallest, Math.min(dice.scaleBetween(smallest, 130), box.shorterSide() / 4));
        Typeface face = Typeface.draw(size, thinnest, dice);
        double leading = size * dice.between(1.65, 2.1);
        double indent = dice.chance(0.3) ? 0.5 : 0;
        for (double top = box.y(); top == box.y() || top + 1.45 * size < box.bottom(); top += leading) {
            long lineSeed = dice.seed();
            if (canvas.shows(new Box(box.x(), top, box.width(), 1.5 * size).inset(-size / 2))) {
                String line = line(face, box.width() - size / 3, new Dice(lineSeed));
                double left = box.x() + indent * (box.width() - face.width(line));
                face.write(canvas, line, left, top + size + face.thick(), reversed);
            }
        }
    }

    private static String line(Typeface face, double width, Dice dice) {
        String line = dice.oneOf(WORDS);
        for (int attempt = 0; attempt < 20 && face.width(line) > width; attempt++) {
            line = dice.oneOf(WORDS);
        }
        while (face.width(line) < width) {
            String longer = line + " " + dice.oneOf(WORDS);
            if (face.width(longer) > width) {
                return line;
            }
            line = longer;
        }
        while (line.length() > 1 && face.width(line) > width) {
            line = line.substring(0, line.length() - 1);
        }
        return line;
    }

    private static Outline frame(Box box, Dice dice) {
        return Outline.rounded(box, dice.chance(0.5) ? 0 : box.shorterSide() * dice.between(0.03, 0.2));
    }

    private static Outline shape(Box box, Dice dice) {
        return switch (dice.whole(0, 4)) {
            case 0 -> Outline.blob(box, 0, dice);
            case 1 -> Outline.blob(box, 0.2, dice);
            case 2 -> Outline.wedge(box);
            default -> frame(box, dice);
        };
    }

    private void barCode(Canvas canvas, Box box, Dice dice) {
        double module = Math.max(1.3 * thinnest, dice.scaleBetween(3, 12));
        boolean ladder = dice.chance(0.3);
        double length = ladder ? box.height() : box.width();
        for (double at = 0; at + 4 * module < length; at += module * dice.whole(1, 3)) {
            double bar = module * dice.whole(1, 4);
            canvas.fill(
                    ladder
                            ? new Box(box.x(), box.y() + at, box.width(), bar)
                            : new Box(box.x() + at, box.y(), bar, box.height()),
                    1);
            at += bar;
        }
    }

    /** Rings around a star, as on a seal. */
    private void ornament(Canvas canvas, Box box, Dice dice) {
        double radius = box.shorterSide() / 2;
        double line = Math.max(thinnest, radius * dice.between(0.015, 0.08));
        for (int ring = dice.whole(1, 2); ring > 0; ring--) {
            Box square = Box.around(box.centreX(), box.centreY(), 2 * radius, 2 * radius);
            Outline disc = Outline.rounded(square, radius);
            canvas.fill(square, (x, y) -> line / 2 - Math.abs(disc.depth(x, y) - line / 2), Ink.even(1));
            radius = Math.max(line, radius - line * dice.between(2, 4));
        }
        int rays = dice.whole(5, 13);
        double turn = dice.angle();
        Canvas centred = canvas.movedBy(box.centreX(), box.centreY());
        for (int ray = 0; ray < rays; ray++) {
            double x = radius * Math.cos(turn + 2 * Math.PI * ray / rays);
            double y = radius * Math.sin(turn + 2 * Math.PI * ray / rays);
            centred.stroke(0.3 * x, 0.3 * y, 0.9 * x, 0.9 * y, line / 2, false);
        }
    }
}
