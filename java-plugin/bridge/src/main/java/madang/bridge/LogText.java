package madang.bridge;

import java.util.regex.Pattern;

/** Text from outside, made fit for a log. */
public final class LogText {
    private static final Pattern STEERING =
            Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\x{61C}\\x{200E}\\x{200F}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]");

    private LogText() {}

    /** With a space for whatever would start a new line, steer a terminal or turn the writing round. */
    public static String oneLine(String text) {
        return STEERING.matcher(text).replaceAll(" ");
    }
}
