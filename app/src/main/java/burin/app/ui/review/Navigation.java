package burin.app.ui.review;

import burin.domain.Job;
import java.util.function.Consumer;
import java.util.function.LongConsumer;

/**
 * The ways out of a cylinder's pages.
 *
 * @param open shows the inspection with this id
 * @param inspect queues a job
 */
public record Navigation(Runnable toQueue, LongConsumer open, Consumer<Job> inspect) {}
