package madang.bridge;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Linux maps a half-copied library without complaint, and then kills the JVM that reads past its end. */
final class Elf {
    private static final byte[] LITTLE_ENDIAN_64_BIT = {0x7F, 'E', 'L', 'F', 2, 1};
    private static final int HEADER_BYTES = 64;
    private static final int SECTIONS_OFFSET = 0x28;
    private static final int SECTION_SIZE = 0x3A;
    private static final int SECTION_COUNT = 0x3C;

    private Elf() {}

    /** Whether the table of sections, which linkers write last, lies past the end. False for any other format. */
    static boolean isCutShort(Path file) throws IOException {
        byte[] start;
        try (InputStream bytes = Files.newInputStream(file)) {
            start = bytes.readNBytes(HEADER_BYTES);
        }
        if (start.length < HEADER_BYTES
                || !Arrays.equals(Arrays.copyOf(start, LITTLE_ENDIAN_64_BIT.length), LITTLE_ENDIAN_64_BIT)) {
            return false;
        }
        ByteBuffer header = ByteBuffer.wrap(start).order(ByteOrder.LITTLE_ENDIAN);
        long tableBytes = (long) header.getChar(SECTION_SIZE) * header.getChar(SECTION_COUNT);
        return header.getLong(SECTIONS_OFFSET) + tableBytes > Files.size(file);
    }
}
