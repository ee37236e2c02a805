package burin.sample;

/** The small, crowded jobs that the bundled model learns from. */
public final class TrainingMix {
    /** Far from the seeds that people type, so that a check on those is a check on unseen jobs. */
    private static final long FIRST_SEED = 1_000_000_000L;

    private static final int CYCLE = 16;

    private TrainingMix() {}

    /** Of every 16 jobs, 11 are cylinders. Crowded ones teach the rare types, and nearly clean ones what is harmless. */
    public static SimulatedJob job(int index) {
        var job = SimulatedJob.seeded(FIRST_SEED + index);
        int place = index % CYCLE;
        if (place >= 11) {
            var subject = place == 11
                    ? Subject.PRESS_PROOF
                    : place == 12 ? Subject.PHOTOGRAPHED_PART : Subject.BINARISED_PART;
            return plain(job.withSubject(subject).withSize(1000, 800)).withDefectCount(30);
        }
        var cylinder = plain(job.withSize(1400, 1100).withTurns(1));
        return place < 3 ? cylinder.withDensePacking().withEvenMix() : cylinder.withDefectCount(place < 8 ? 40 : 8);
    }

    /** Leaves out what the crops no longer show. */
    private static SimulatedJob plain(SimulatedJob job) {
        return job.withRecordings(1)
                .withScanBits(8)
                .withColour(false)
                .withDeflate(false)
                .withResolutionTags(ResolutionTags.PER_INCH, ResolutionTags.PER_INCH)
                .withThreads(1);
    }
}
