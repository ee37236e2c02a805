package burin.lab.optimizers;

import burin.lab.Experiment;

/** An experiment whose trials all take one course. */
interface CourseExperiment extends Experiment {
    Course course();

    @Override
    default String dataHash() {
        return course().corpus().hash();
    }

    @Override
    default String split() {
        return course().split();
    }
}
