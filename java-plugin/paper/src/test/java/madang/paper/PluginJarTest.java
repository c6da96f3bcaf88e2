package madang.paper;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.DataInputStream;
import java.io.IOException;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** The jar as an owner downloads it. */
class PluginJarTest {
    private static final int JAVA_21 = 65;

    @AutoClose
    private final ZipFile jar = new ZipFile(System.getProperty("madang.jar"));

    PluginJarTest() throws IOException {}

    @Test
    void itHoldsOnlyOurOwnClassesAndJava21CanLoadThem() throws IOException {
        List<? extends ZipEntry> classes =
                jar.stream().filter(entry -> entry.getName().endsWith(".class")).toList();

        assertNotNull(jar.getEntry("madang/bridge/Bridge.class"));
        for (ZipEntry entry : classes) {
            assertTrue(entry.getName().startsWith("madang/"), entry.getName());
            try (DataInputStream bytes = new DataInputStream(jar.getInputStream(entry))) {
                bytes.skipNBytes(6);
                assertEquals(JAVA_21, bytes.readUnsignedShort(), entry.getName());
            }
        }
    }

    @Test
    void itsDescriptorNamesItsVersionAndMainClass() throws IOException {
        String descriptor =
                new String(jar.getInputStream(jar.getEntry("plugin.yml")).readAllBytes(), UTF_8);

        assertTrue(descriptor.lines().anyMatch(line -> line.matches("version: '\\d+\\.\\d+\\.\\d+.*'")), descriptor);
        String main = descriptor.replaceAll("(?s).*\nmain: (\\S+).*", "$1");
        assertNotNull(jar.getEntry(main.replace('.', '/') + ".class"), main);
    }
}
