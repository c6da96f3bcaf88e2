package madang.bridge.contract;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads component JSON as a client does, however the host has rewritten it. */
public final class Components {
    private Components() {}

    /** The characters of each, one to a line. */
    public static String plain(List<String> components) {
        return components.stream()
                .map(json -> parts(JsonParser.parseString(json))
                        .map(Components::text)
                        .collect(Collectors.joining()))
                .collect(Collectors.joining("\n"));
    }

    /** Every {@code click_event}, in reading order. */
    static List<JsonObject> clicks(List<String> components) {
        return components.stream()
                .flatMap(json -> parts(JsonParser.parseString(json)))
                .filter(JsonElement::isJsonObject)
                .map(part -> part.getAsJsonObject().getAsJsonObject("click_event"))
                .filter(Objects::nonNull)
                .toList();
    }

    private static Stream<JsonElement> parts(JsonElement component) {
        if (component.isJsonArray()) {
            return component.getAsJsonArray().asList().stream().flatMap(Components::parts);
        }
        Stream<JsonElement> children = Stream.of("with", "extra")
                .filter(key ->
                        component.isJsonObject() && component.getAsJsonObject().has(key))
                .flatMap(key -> parts(component.getAsJsonObject().get(key)));
        return Stream.concat(Stream.of(component), children);
    }

    private static String text(JsonElement part) {
        JsonElement text = part.isJsonObject() ? part.getAsJsonObject().get("text") : part;
        return text == null ? "" : text.getAsString();
    }
}
