package madang.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonArray;
import com.google.gson.JsonParser;
import java.util.Arrays;

/** One tick's effects: a JSON array and then, after a NUL, the pixels of each effect that has some. */
final class Batch {
    private final byte[] bytes;
    private final JsonArray effects;
    private int unread;

    Batch(byte[] bytes) {
        this.bytes = bytes;
        int end = 0;
        while (end < bytes.length && bytes[end] != 0) {
            end++;
        }
        effects = JsonParser.parseString(new String(bytes, 0, end, UTF_8)).getAsJsonArray();
        unread = end + 1;
    }

    JsonArray effects() {
        return effects;
    }

    /** The next effect's pixels. They must be taken even when nobody is there to see them. */
    byte[] takePixels(int count) {
        unread += count;
        return Arrays.copyOfRange(bytes, unread - count, unread);
    }
}
