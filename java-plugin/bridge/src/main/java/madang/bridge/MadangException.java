package madang.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;

/** A failure of the library or of loading it. Its message is one line, fit for a log. */
final class MadangException extends RuntimeException {
    private static final long serialVersionUID = 1;

    MadangException(String message) {
        super(message);
    }

    /** Called by the library. */
    MadangException(byte[] message) {
        this(new String(message, UTF_8));
    }
}
