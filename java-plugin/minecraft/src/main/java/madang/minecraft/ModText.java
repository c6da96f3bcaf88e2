package madang.minecraft;

import com.google.gson.JsonParser;
import com.mojang.serialization.JsonOps;
import net.minecraft.network.chat.Component;
import net.minecraft.network.chat.ComponentSerialization;

/** Reads the library's components. They name no item or entity, so no registry is needed. */
public final class ModText {
    private ModText() {}

    public static Component parse(String json) {
        return ComponentSerialization.CODEC
                .parse(JsonOps.INSTANCE, JsonParser.parseString(json))
                .getOrThrow();
    }
}
