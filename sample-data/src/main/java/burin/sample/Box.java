package burin.sample;

/** A rectangle of the design, in surface pixels. */
record Box(double x, double y, double width, double height) {
    static Box around(double centreX, double centreY, double width, double height) {
        return new Box(centreX - width / 2, centreY - height / 2, width, height);
    }

    double right() {
        return x + width;
    }

    double bottom() {
        return y + height;
    }

    double centreX() {
        return x + width / 2;
    }

    double centreY() {
        return y + height / 2;
    }

    double shorterSide() {
        return Math.min(width, height);
    }

    Box scaled(double factor) {
        return around(centreX(), centreY(), width * factor, height * factor);
    }

    Box inset(double margin) {
        return around(centreX(), centreY(), width - 2 * margin, height - 2 * margin);
    }
}
