package madang.fabric.fake;

import net.minecraft.network.chat.Component;

public record FakeText(String json) implements Component {
    public static String json(Component component) {
        return ((FakeText) component).json;
    }
}
