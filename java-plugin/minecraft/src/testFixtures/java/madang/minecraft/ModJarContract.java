package madang.minecraft;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** A mod's jar, as a player downloads it. */
public abstract class ModJarContract {
    /** A class file spells out every class that it can cause to load. */
    private static final Pattern CLIENT_CLASS = Pattern.compile("(net|madang)/[\\w/]+/client/");

    @AutoClose
    private final ZipFile jar = new ZipFile(System.getProperty("madang.jar"));

    protected ModJarContract() throws IOException {}

    @Test
    final void itHoldsTheSharedCodeAndNoDeclaration() {
        assertHolds("madang/bridge/Bridge.class");
        assertHolds("madang/minecraft/Launch.class");
        assertHolds("assets/madang/lang/ko_kr.json");
        for (String name : classes()) {
            assertTrue(name.startsWith("madang/"), name);
        }
    }

    @Test
    final void nothingThatADedicatedServerLoadsNamesAClientClass() throws IOException {
        for (String name : classes()) {
            assertEquals(
                    name.contains("/client/"), CLIENT_CLASS.matcher(read(name)).find(), name);
        }
    }

    @Test
    final void itListsWhatEachOfItsPartsNeedsFromOutside() throws IOException {
        String list = read("madang/references.txt");
        assertTrue(list.contains("madang.bridge.Wire type com.google.gson.JsonObject\n"));
        assertTrue(list.contains("ModBossBar method net.minecraft.server.level.ServerBossEvent setProgress (F)V\n"));
        assertFalse(list.contains(" type java."));
    }

    protected final void assertHolds(String name) {
        assertNotNull(jar.getEntry(name), name);
    }

    protected final String read(String name) throws IOException {
        return new String(jar.getInputStream(jar.getEntry(name)).readAllBytes(), ISO_8859_1);
    }

    private List<String> classes() {
        return jar.stream()
                .map(ZipEntry::getName)
                .filter(name -> name.endsWith(".class"))
                .toList();
    }
}
