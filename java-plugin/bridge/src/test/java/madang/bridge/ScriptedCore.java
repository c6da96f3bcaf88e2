package madang.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Stands in for the library where a test is about the bridge's own half: it keeps what it gets, and answers as told. */
final class ScriptedCore implements Core {
    final List<JsonObject> events = new ArrayList<>();
    ByteBuffer frame;
    private byte[] nextEffects;

    /** The next tick's effects, with {@code '} for {@code "}. */
    void answer(String... effects) {
        nextEffects = json("[" + String.join(",", effects) + "]");
    }

    List<String> eventsOf(FakePlayer player) {
        return events.stream()
                .filter(event -> event.toString().contains(player.id.toString()))
                .map(event -> event.get("type").getAsString())
                .toList();
    }

    @Override
    public byte[] declarations() {
        return json("{'commands':[],'permissions':[],'channels':['known:channel']}");
    }

    @Override
    public byte[] tick(ByteBuffer frame, byte[] lines) {
        this.frame = frame;
        if (lines != null) {
            new String(lines, UTF_8)
                    .lines()
                    .forEach(line -> events.add(JsonParser.parseString(line).getAsJsonObject()));
        }
        byte[] effects = nextEffects;
        nextEffects = null;
        return effects;
    }

    @Override
    public byte[] ask(byte[] question) {
        return json("{'hide':false}");
    }

    @Override
    public byte[] stop() {
        return null;
    }

    private static byte[] json(String text) {
        return text.replace('\'', '"').getBytes(UTF_8);
    }
}
