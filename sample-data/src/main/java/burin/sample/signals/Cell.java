package burin.sample.signals;

import burin.domain.plots.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A simulated lithium cell: a resting voltage, a series resistance and one RC pair, logged each second with noise. */
public final class Cell {
    private static final List<String> HEADER = List.of("Time (s)", "Voltage (V)", "Current (A)", "SOC");

    private static final double ONE_C_AMPERES = 2.9;
    private static final double SERIES_OHMS = 0.03;
    private static final double PAIR_OHMS = 0.025;
    private static final double PAIR_SECONDS = 15;
    private static final double EMPTY = 0.05;
    private static final double FULL = 0.98;

    /** How the current is chosen. */
    public enum Profile {
        /** The thesis's: constant segments in turn with Gaussian ones whose mean is shifted. */
        MIXED,
        CONSTANT,
        /** Bursts of any length and either sign, as in driving. */
        RANDOM
    }

    private final Profile profile;
    private final Random random;
    private final List<List<Object>> rows = new ArrayList<>();
    private double charge;
    private double pairVolts;

    private Cell(Profile profile, long seed, double charge) {
        this.profile = profile;
        this.charge = charge;
        random = new Random(seed);
    }

    /** A whole discharge and a whole charge. */
    public static Table cycle(Profile profile, long seed) {
        var cell = new Cell(profile, seed, FULL);
        cell.run(-1);
        cell.run(1);
        return Table.of("Simulated cell", HEADER, cell.rows);
    }

    /** A random discharge from this state of charge. */
    public static Table drive(double charge, long seed) {
        var cell = new Cell(Profile.RANDOM, seed, charge);
        cell.run(-1);
        return Table.of("Simulated cell", HEADER, cell.rows);
    }

    private void run(int direction) {
        for (int segment = 0; goesOn(direction); segment++) {
            double rate = direction
                    * switch (profile) {
                        case MIXED -> 2 * random.nextDouble();
                        case CONSTANT -> 1;
                        case RANDOM -> 0.8 + random.nextGaussian();
                    };
            int seconds = profile == Profile.RANDOM ? 1 + random.nextInt(20) : 30 + random.nextInt(150);
            double spread = profile == Profile.MIXED && segment % 2 == 1 ? 1 : 0;
            for (int second = 0; second < seconds && goesOn(direction); second++) {
                step(ONE_C_AMPERES * (rate + spread * random.nextGaussian()));
            }
        }
    }

    private boolean goesOn(int direction) {
        return direction < 0 ? charge > EMPTY : charge < FULL;
    }

    private void step(double amperes) {
        charge += amperes / (3600 * ONE_C_AMPERES);
        pairVolts += (PAIR_OHMS * amperes - pairVolts) / PAIR_SECONDS;
        double resting = 3.4 + 0.45 * charge + 0.35 * charge * charge - 0.4 * StrictMath.exp(-15 * charge);
        rows.add(List.of(
                rows.size(),
                resting + pairVolts + SERIES_OHMS * amperes + 0.001 * random.nextGaussian(),
                amperes + 0.005 * random.nextGaussian(),
                charge));
    }
}
