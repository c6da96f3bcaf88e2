package madang.bridge;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/**
 * The kind of machine that a library is built for.
 *
 * @param name its folder in the jar: {@code linux-x86_64}, {@code linux-aarch64-musl}, {@code macos-aarch64},
 *     {@code windows-x86_64} and so on
 */
record NativeSystem(String name) {
    static NativeSystem current() {
        return of(System.getProperty("os.name"), System.getProperty("os.arch"), mappedFiles());
    }

    /** The libc is told by what this JVM has mapped, since a system may have both installed. */
    static NativeSystem of(String osName, String osArch, String mappedFiles) {
        String os = osName.toLowerCase(Locale.ROOT).replace(" ", "");
        String cpu = switch (osArch) {
            case "amd64", "x64" -> "x86_64";
            case "arm64" -> "aarch64";
            default -> osArch;
        };
        if (os.startsWith("windows")) {
            return new NativeSystem("windows-" + cpu);
        }
        if (os.startsWith("mac") || os.equals("darwin")) {
            return new NativeSystem("macos-" + cpu);
        }
        return new NativeSystem(os + "-" + cpu + (mappedFiles.contains("/ld-musl-") ? "-musl" : ""));
    }

    boolean isWindows() {
        return name.startsWith("windows-");
    }

    private static String mappedFiles() {
        try {
            return Files.readString(Path.of("/proc/self/maps"), ISO_8859_1);
        } catch (IOException notLinux) {
            return "";
        }
    }
}
