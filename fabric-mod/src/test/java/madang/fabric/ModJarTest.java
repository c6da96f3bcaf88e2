package madang.fabric;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import madang.minecraft.ModJarContract;
import org.junit.jupiter.api.Test;

class ModJarTest extends ModJarContract {
    ModJarTest() throws IOException {}

    @Test
    void itsManifestHasAVersionBothEntryPointsAndNoMixin() throws IOException {
        assertTrue(manifest().get("version").getAsString().matches("\\d+\\.\\d+\\.\\d+.*"));
        assertFalse(entryPoint("main").contains("/client/"));
        assertTrue(entryPoint("client").contains("/client/"));
        assertFalse(manifest().has("mixins"));
    }

    private String entryPoint(String kind) throws IOException {
        String name = manifest().getAsJsonObject("entrypoints").get(kind).getAsString();
        String file = name.replace('.', '/') + ".class";
        assertHolds(file);
        return file;
    }

    private JsonObject manifest() throws IOException {
        return JsonParser.parseString(read("fabric.mod.json")).getAsJsonObject();
    }
}
