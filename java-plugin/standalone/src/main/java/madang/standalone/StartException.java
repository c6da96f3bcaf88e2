package madang.standalone;

/** Why the server cannot start. Its message is one line that says what to do. */
final class StartException extends Exception {
    private static final long serialVersionUID = 1;

    StartException(String message) {
        super(message);
    }
}
