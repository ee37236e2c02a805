package burin.sample;

/** An endless board of tracks and pads on a square grid. */
record Tracks(long seed, double pitch, double width) {
    static Tracks draw(Dice dice) {
        double pitch = dice.between(24, 48);
        return new Tracks(dice.seed(), pitch, Math.max(8, pitch * dice.between(0.22, 0.42)));
    }

    void paint(Canvas canvas) {
        Box view = canvas.view().inset(-2 * pitch);
        for (int row = (int) Math.floor(view.y() / pitch); row * pitch < view.bottom(); row++) {
            for (int column = (int) Math.floor(view.x() / pitch); column * pitch < view.right(); column++) {
                paintNode(canvas.movedBy(column * pitch, row * pitch), column, row);
            }
        }
    }

    private void paintNode(Canvas canvas, int column, int row) {
        var district = new Dice(seed, Math.floorDiv(column, 5), Math.floorDiv(row, 5), 0);
        boolean level = district.chance(0.5);
        var dice = new Dice(seed, column, row);
        boolean along = dice.chance(0.72);
        boolean across = dice.chance(0.1);
        boolean pad = dice.chance(along ? 0.08 : 0.6);
        double drill = pad && pitch > 32 && dice.chance(0.6) ? 0.14 * pitch : 0;
        if (along || across) {
            boolean right = along == level;
            canvas.stroke(0, 0, right ? pitch : 0, right ? 0 : pitch, width / 2, false);
        } else if (dice.chance(0.3)) {
            canvas.stroke(0, 0, pitch, pitch, width / 2, false);
        }
        if (pad) {
            Box box = Box.around(0, 0, 0.7 * pitch, 0.7 * pitch);
            canvas.fill(box, Outline.rounded(box, dice.chance(0.6) ? box.width() / 2 : 1), Ink.even(1));
        }
        if (drill > 0) {
            canvas.stroke(0, 0, 0, 0, drill, true);
        }
    }
}
