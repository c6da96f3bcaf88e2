package madang.neoforge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import madang.minecraft.ModJarContract;
import madang.neoforge.client.MadangClient;
import net.neoforged.api.distmarker.Dist;
import net.neoforged.fml.common.Mod;
import org.junit.jupiter.api.Test;

class ModJarTest extends ModJarContract {
    ModJarTest() throws IOException {}

    @Test
    void itsManifestHasAVersionAndEachEntryPointHasItsIdAndOneConstructor() throws IOException {
        String manifest = read("META-INF/neoforge.mods.toml");
        assertTrue(manifest.lines().anyMatch(line -> line.matches("version = \"\\d+\\.\\d+\\.\\d+.*\"")), manifest);
        for (Class<?> entry : List.of(MadangMod.class, MadangClient.class)) {
            assertTrue(manifest.contains(
                    "modId = \"" + entry.getAnnotation(Mod.class).value() + "\""));
            assertEquals(1, entry.getConstructors().length);
        }
        assertEquals(
                List.of(Dist.CLIENT),
                List.of(MadangClient.class.getAnnotation(Mod.class).dist()));
    }
}
