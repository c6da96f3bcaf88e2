package madang.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipException;

/**
 * A library in the jar, as {@code gradle/natives.gradle.kts} packed it.
 *
 * @param checksum its CRC-32. The jar has one too, but a class loader never checks it.
 */
record PackedLibrary(ClassLoader jar, String system, String fileName, long checksum) {
    static final String DAMAGED = "the jar is damaged";

    private static final String FOLDER = "madang/native/";
    private static final Pattern LINE = Pattern.compile("(\\S+) (\\S+) (\\d{1,10})");

    static List<PackedLibrary> in(ClassLoader jar) throws IOException {
        List<PackedLibrary> libraries = new ArrayList<>();
        try (InputStream index = open(jar, "index.txt")) {
            for (String line : new String(index.readAllBytes(), UTF_8).lines().toList()) {
                Matcher fields = LINE.matcher(line);
                if (!fields.matches()) {
                    throw new IOException(DAMAGED + ": its index has a broken line");
                }
                libraries.add(
                        new PackedLibrary(jar, fields.group(1), fields.group(2), Long.parseLong(fields.group(3))));
            }
        }
        return libraries;
    }

    /** Writes it out, and throws unless it is whole. */
    void writeTo(Path file) throws IOException {
        CRC32 found = new CRC32();
        try (InputStream library = new CheckedInputStream(open(jar, system + "/" + fileName), found);
                OutputStream out = Files.newOutputStream(file)) {
            library.transferTo(out);
        } catch (EOFException | ZipException e) {
            throw new IOException(DAMAGED + ": " + e, e);
        }
        if (found.getValue() != checksum) {
            throw new IOException(DAMAGED + ": the library does not match its checksum");
        }
    }

    private static InputStream open(ClassLoader jar, String path) throws IOException {
        InputStream stream = jar.getResourceAsStream(FOLDER + path);
        if (stream == null) {
            throw new NoSuchFileException(FOLDER + path, null, DAMAGED);
        }
        return stream;
    }
}
