package burin.inference;

import org.nd4j.linalg.schedule.ISchedule;

/** A learning rate that climbs to its peak and then falls along a cosine to zero (Smith and Topin 2019). */
public final class OneCycle implements ISchedule {
    private static final long serialVersionUID = 1L;
    private static final double CLIMB = 0.15;

    private final double peak;
    private final int steps;

    public OneCycle(double peak, int steps) {
        this.peak = peak;
        this.steps = steps;
    }

    @Override
    public double valueAt(int iteration, int epoch) {
        double done = (iteration + 0.5) / steps;
        return peak * (done < CLIMB ? done / CLIMB : (1 + Math.cos(Math.PI * (done - CLIMB) / (1 - CLIMB))) / 2);
    }

    @Override
    public OneCycle clone() {
        return new OneCycle(peak, steps);
    }
}
