package madang.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The JSON that crosses the boundary. It travels as UTF-8 bytes, because JNI's own strings mangle emoji. */
final class Wire {
    private Wire() {}

    /** The start of an event or a question: its type, and whom it is about. */
    static JsonObject message(String type, String role, @Nullable UUID who) {
        JsonObject message = new JsonObject();
        message.addProperty("type", type);
        message.addProperty(role, who == null ? null : who.toString());
        return message;
    }

    static JsonObject press(UUID player, Pose pose) {
        JsonObject event = message("press", "player", player);
        event.addProperty("world", Integer.toUnsignedLong(pose.world));
        event.add("eyes", point(pose.x, pose.y, pose.z));
        event.addProperty("yaw", pose.yaw);
        event.addProperty("pitch", pose.pitch);
        return event;
    }

    static JsonArray point(double x, double y, double z) {
        JsonArray point = new JsonArray();
        point.add(x);
        point.add(y);
        point.add(z);
        return point;
    }

    static JsonObject listening(@Nullable String address) {
        JsonObject event = new JsonObject();
        event.addProperty("type", "listening");
        event.addProperty("address", address);
        return event;
    }

    static Delivery delivery(JsonObject reply) {
        List<String> readers = reply.has("hide_from") ? strings(reply.get("hide_from")) : List.of();
        return new Delivery(
                reply.get("hide").getAsBoolean(),
                readers.stream().map(UUID::fromString).collect(Collectors.toSet()));
    }

    static byte[] host(Host host) {
        JsonObject abilities = new JsonObject();
        abilities.addProperty("adds_scores", true);
        host.abilities().forEach(ability -> abilities.addProperty(ability.name().toLowerCase(Locale.ROOT), true));
        JsonObject json = new JsonObject();
        json.addProperty("name", host.name());
        json.addProperty("data_dir", host.dataFolder().toAbsolutePath().toString());
        json.add("abilities", abilities);
        json.addProperty("loopback_only", host.loopbackOnly());
        return bytes(json);
    }

    static Declarations declarations(byte[] json) {
        return new Gson().fromJson(parse(json), Declarations.class);
    }

    static JsonArray array(List<String> strings) {
        JsonArray array = new JsonArray();
        strings.forEach(array::add);
        return array;
    }

    static List<String> strings(JsonElement array) {
        return array.getAsJsonArray().asList().stream()
                .map(JsonElement::getAsString)
                .toList();
    }

    static byte[] bytes(JsonElement json) {
        return json.toString().getBytes(UTF_8);
    }

    static JsonElement parse(byte[] json) {
        return JsonParser.parseString(new String(json, UTF_8));
    }
}
