package burin.inference.runs;

import java.util.Objects;

/**
 * How a run stands.
 *
 * @param fraction the finished share, 0 to 1
 * @param seconds worked on it, over all attempts
 * @param message why it failed; empty otherwise
 */
public record RunStatus(State state, double fraction, double seconds, String message) {
    /** Where a run is in its life. */
    public enum State {
        /** Neither queued nor started. */
        NEW,
        QUEUED,
        RUNNING,
        DONE,
        CANCELLED,
        /** It ended with an explanation. */
        FAILED,
        /** Its process vanished. */
        CRASHED;

        public boolean active() {
            return this == QUEUED || this == RUNNING;
        }

        public boolean resumable() {
            return !active() && this != DONE;
        }
    }

    public RunStatus {
        Objects.requireNonNull(state);
        Objects.requireNonNull(message);
    }

    RunStatus with(State newState, String newMessage) {
        return new RunStatus(newState, fraction, seconds, newMessage);
    }
}
