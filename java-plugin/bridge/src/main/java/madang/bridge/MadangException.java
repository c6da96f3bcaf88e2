package madang.bridge;

/** A failure of the library or of loading it. Its message is one line, fit for a log. */
final class MadangException extends RuntimeException {
    private static final long serialVersionUID = 1;

    MadangException(String message) {
        super(message);
    }
}
