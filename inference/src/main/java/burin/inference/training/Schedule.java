package burin.inference.training;

/** How the size of the steps changes over a training. */
public enum Schedule {
    CONSTANT,
    /** Climbs to its peak and then falls along a cosine to zero (Smith and Topin 2019). */
    ONE_CYCLE;

    private static final double CLIMB = 0.15;

    /** The factor on a step when this share of the training is done. */
    double pace(double done) {
        if (this == CONSTANT) {
            return 1;
        }
        return done < CLIMB ? done / CLIMB : (1 + Math.cos(Math.PI * (done - CLIMB) / (1 - CLIMB))) / 2;
    }
}
