package madang.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;

/** A library in the jar, as {@code gradle/natives.gradle.kts} packed it. */
record PackedLibrary(ClassLoader jar, String system, String fileName, String sha256) {
    private static final String FOLDER = "madang/native/";

    static List<PackedLibrary> in(ClassLoader jar) throws IOException {
        try (InputStream sums = open(jar, "SHA256SUMS")) {
            return new String(sums.readAllBytes(), UTF_8)
                    .lines()
                    .map(line -> line.split(" +|/", 3))
                    .filter(fields -> fields.length == 3)
                    .map(fields -> new PackedLibrary(jar, fields[1], fields[2], fields[0]))
                    .toList();
        }
    }

    /** Writes it out, then checks what the file holds. */
    void writeTo(Path file) throws IOException {
        try (InputStream packed = open(jar, system + "/" + fileName);
                OutputStream out = Files.newOutputStream(file)) {
            packed.transferTo(out);
        }
        if (!hash(file).equals(sha256)) {
            throw new IOException("the unpacked library does not match its checksum");
        }
    }

    private static InputStream open(ClassLoader jar, String path) throws IOException {
        InputStream stream = jar.getResourceAsStream(FOLDER + path);
        if (stream == null) {
            throw new NoSuchFileException(FOLDER + path);
        }
        return stream;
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
