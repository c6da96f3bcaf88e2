package madang.fabric;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** The jar as a player downloads it. */
class ModJarTest {
    private static final String CLIENT_HALF = "madang/fabric/client/";
    /** A class file spells out every class that it can cause to load. */
    private static final Pattern CLIENT_CLASS =
            Pattern.compile("(net/minecraft|net/fabricmc/fabric/api|madang/fabric)[/.]client[/.]");

    @AutoClose
    private final ZipFile jar = new ZipFile(System.getProperty("madang.jar"));

    ModJarTest() throws IOException {}

    @Test
    void itHoldsNoDeclaration() {
        assertNotNull(jar.getEntry("madang/bridge/Bridge.class"));
        classes().forEach(name -> assertTrue(name.startsWith("madang/"), name));
    }

    @Test
    void nothingThatADedicatedServerLoadsNamesAClientClass() throws IOException {
        assertFalse(entryPoint("main").startsWith(CLIENT_HALF));
        assertTrue(entryPoint("client").startsWith(CLIENT_HALF));
        for (String name : classes()) {
            assertEquals(
                    name.startsWith(CLIENT_HALF),
                    CLIENT_CLASS.matcher(read(name)).find(),
                    name);
        }
    }

    @Test
    void itsManifestHasAVersionAndNoMixin() throws IOException {
        assertTrue(manifest().get("version").getAsString().matches("\\d+\\.\\d+\\.\\d+.*"));
        assertFalse(manifest().has("mixins"));
    }

    private String entryPoint(String kind) throws IOException {
        String file = manifest()
                        .getAsJsonObject("entrypoints")
                        .get(kind)
                        .getAsString()
                        .replace('.', '/') + ".class";
        assertNotNull(jar.getEntry(file), file);
        return file;
    }

    private JsonObject manifest() throws IOException {
        return JsonParser.parseString(read("fabric.mod.json")).getAsJsonObject();
    }

    private List<String> classes() {
        return jar.stream()
                .map(ZipEntry::getName)
                .filter(name -> name.endsWith(".class"))
                .toList();
    }

    private String read(String name) throws IOException {
        return new String(jar.getInputStream(jar.getEntry(name)).readAllBytes(), ISO_8859_1);
    }
}
