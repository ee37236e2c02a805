package burin.domain;

/** Something a user supplied cannot be used. The message is one line that names the file, the cause and the remedy. */
public class InputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public InputException(String message) {
        super(message);
    }

    public InputException(String message, Throwable cause) {
        super(message, cause);
    }
}
