package madang.standalone.access;

import madang.bridge.LogText;

/** What someone typed, made fit to show. */
public final class Excerpt {
    private Excerpt() {}

    /** One line with no colour codes, cut short after {@code most} characters. */
    public static String of(String text, int most) {
        String line = LogText.oneLine(text).replace("§", "").strip();
        return line.codePointCount(0, line.length()) <= most
                ? line
                : line.substring(0, line.offsetByCodePoints(0, most)) + "…";
    }
}
