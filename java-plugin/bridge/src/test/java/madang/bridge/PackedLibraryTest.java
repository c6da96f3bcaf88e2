package madang.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the build really packed. On a release jar, this reaches the libraries that cannot be loaded here. */
final class PackedLibraryTest {
    @Test
    void everyLibraryUnpacksToItsChecksum(@TempDir Path folder) throws IOException {
        List<PackedLibrary> libraries = PackedLibrary.in(getClass().getClassLoader());

        assertFalse(libraries.isEmpty());
        for (PackedLibrary library : libraries) {
            Path file = folder.resolve(library.system());
            library.writeTo(file);
            CRC32 written = new CRC32();
            written.update(Files.readAllBytes(file));
            assertEquals(library.checksum(), written.getValue());
        }
    }
}
