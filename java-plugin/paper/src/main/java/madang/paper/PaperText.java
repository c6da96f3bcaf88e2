package madang.paper;

import madang.bridge.RecentTexts;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.serializer.gson.GsonComponentSerializer;

/** Reads the library's components, through calls that Adventure 4 and 5 share. */
final class PaperText {
    private static final RecentTexts<Component> RECENT =
            new RecentTexts<>(json -> GsonComponentSerializer.gson().deserialize(json));

    private PaperText() {}

    static Component parse(String json) {
        return RECENT.parse(json);
    }
}
