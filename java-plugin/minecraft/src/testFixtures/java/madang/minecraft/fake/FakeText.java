package madang.minecraft.fake;

import com.google.gson.JsonPrimitive;
import net.minecraft.network.chat.Component;
import net.minecraft.network.chat.MutableComponent;

public record FakeText(String json) implements Component {
    public static String json(Component component) {
        return component instanceof MutableComponent plain
                ? new JsonPrimitive(plain.text()).toString()
                : ((FakeText) component).json;
    }
}
