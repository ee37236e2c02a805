package burin.domain.plots;

/**
 * What a medium must be able to draw in order to show any plot. Units are pixels or points, y grows downwards, and
 * colours are 0xAARRGGBB.
 */
public interface Pen {
    /** The lengths of a dash and of the gap after it. */
    float DASH = 4;

    /** A rectangle. */
    record Box(double x, double y, double width, double height) {
        public boolean contains(double atX, double atY) {
            return atX >= x && atX < right() && atY >= y && atY < bottom();
        }

        public double right() {
            return x + width;
        }

        public double bottom() {
            return y + height;
        }
    }

    /**
     * How text is set.
     *
     * @param anchor which part of it lies at its position: 0 for the start, 0.5 for the middle, 1 for the end
     * @param degrees how far it is turned about its position, anticlockwise
     */
    record Type(double size, boolean bold, int colour, double anchor, double degrees) {
        public Type anchored(double part) {
            return new Type(size, bold, colour, part, degrees);
        }

        Type turned(double angle) {
            return new Type(size, bold, colour, anchor, angle);
        }

        public Type coloured(int other) {
            return new Type(size, bold, other, anchor, degrees);
        }

        /** Generous for the usual sans-serif fonts, so that one layout serves whichever a medium has. */
        double width(String text) {
            return size
                    * (bold ? 1.12 : 1)
                    * text.chars().mapToDouble(Type::advance).sum();
        }

        private static double advance(int character) {
            if (" .,:;'|!()iljtfrI-".indexOf(character) >= 0) {
                return 0.35;
            }
            return "mwMW%→".indexOf(character) >= 0 ? 0.95 : Character.isUpperCase(character) ? 0.7 : 0.63;
        }

        String fitted(String text, double room) {
            if (width(text) <= room) {
                return text;
            }
            int end = Math.min(text.length(), (int) Math.max(0, room / size * 3));
            while (end > 0
                    && (Character.isHighSurrogate(text.charAt(end - 1))
                            || width(text.substring(0, end)) + size > room)) {
                end--;
            }
            return text.substring(0, end) + "…";
        }
    }

    /** An open line through the points. */
    void line(double[] x, double[] y, int colour, double width, boolean dashed);

    /** A filled polygon. */
    void area(double[] x, double[] y, int colour);

    void dot(double x, double y, double radius, int colour);

    /** One line of sans-serif text, with y on its baseline. */
    void text(String text, double x, double y, Type type);

    /** Pixels, row by row from the top, stretched over the box. */
    void picture(int[] pixels, int columns, Box box);

    default void box(Box box, int colour) {
        area(
                new double[] {box.x(), box.right(), box.right(), box.x()},
                new double[] {box.y(), box.y(), box.bottom(), box.bottom()},
                colour);
    }

    default void rule(double fromX, double fromY, double toX, double toY, int colour, boolean dashed) {
        line(new double[] {fromX, toX}, new double[] {fromY, toY}, colour, 1, dashed);
    }
}
