package madang.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipException;
import madang.bridge.xz.XZIOException;
import madang.bridge.xz.XZInputStream;

/**
 * A library in the jar, as {@code gradle/natives.gradle.kts} packed it.
 *
 * @param pack the resource that holds it, perhaps among others
 * @param offset where it starts in the pack, once that is decompressed
 */
record PackedLibrary(
        ClassLoader jar, String system, String fileName, String sha256, String pack, long offset, long length) {
    static final String DAMAGED = "the jar is damaged";

    private static final String FOLDER = "madang/native/";
    private static final Pattern LINE = Pattern.compile("(\\S+) (\\S+) (\\S+) (\\S+) (\\d{1,18}) (\\d{1,18})");

    static List<PackedLibrary> in(ClassLoader jar) throws IOException {
        List<PackedLibrary> libraries = new ArrayList<>();
        try (InputStream index = open(jar, "index.txt")) {
            for (String line : new String(index.readAllBytes(), UTF_8).lines().toList()) {
                Matcher fields = LINE.matcher(line);
                if (!fields.matches()) {
                    throw new IOException(DAMAGED + ": its index has a broken line");
                }
                long offset = Long.parseLong(fields.group(5));
                long length = Long.parseLong(fields.group(6));
                libraries.add(new PackedLibrary(
                        jar, fields.group(1), fields.group(2), fields.group(3), fields.group(4), offset, length));
            }
        }
        return libraries;
    }

    /** Writes it out, then checks what the file holds. */
    void writeTo(Path file) throws IOException {
        try (InputStream stored = new BufferedInputStream(open(jar, pack));
                InputStream libraries = pack.endsWith(".xz") ? new XZInputStream(stored) : stored;
                OutputStream out = Files.newOutputStream(file)) {
            copy(libraries, offset, OutputStream.nullOutputStream());
            copy(libraries, length, out);
        } catch (EOFException | XZIOException | ZipException e) {
            throw new IOException(DAMAGED + ": " + e, e);
        }
        if (!hash(file).equals(sha256)) {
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

    private static void copy(InputStream from, long count, OutputStream to) throws IOException {
        byte[] buffer = new byte[1 << 16];
        long left = count;
        while (left > 0) {
            int read = from.read(buffer, 0, (int) Math.min(left, buffer.length));
            if (read < 0) {
                throw new EOFException();
            }
            to.write(buffer, 0, read);
            left -= read;
        }
    }

    private static String hash(Path file) throws IOException {
        try (InputStream bytes = Files.newInputStream(file)) {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            new DigestInputStream(bytes, digest).transferTo(OutputStream.nullOutputStream());
            return HexFormat.of().formatHex(digest.digest());
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JVM has SHA-256", e);
        }
    }
}
