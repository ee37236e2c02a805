package burin.domain;

import org.jspecify.annotations.Nullable;

/**
 * Who decided what about a finding. Judgements are only ever added, and the newest one stands.
 *
 * @param finding the finding's number within its inspection
 * @param decision null leaves the finding unjudged, which is how a first judgement is undone
 * @param type the person's name for the defect; null keeps the model's
 */
public record Judgement(
        int finding, @Nullable Decision decision, @Nullable String type, Signature signature) {}
