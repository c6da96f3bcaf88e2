package madang.paper;

import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.serializer.gson.GsonComponentSerializer;

/** Reads the library's components, through calls that Adventure 4 and 5 share. */
final class PaperText {
    private PaperText() {}

    static Component parse(String json) {
        return GsonComponentSerializer.gson().deserialize(json);
    }
}
