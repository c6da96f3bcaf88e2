package madang.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.serializer.gson.GsonComponentSerializer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Adventure drops what it does not understand without a word. This runs on Adventure 4 and again on 5. */
class PaperTextTest {
    /** One of each variant of the engine's {@code Click}. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'action':'custom','id':'madang:ysc/join/3','payload':'{v:1}'}",
                "{'action':'run_command','command':'/ysc join 3'}",
                "{'action':'suggest_command','command':'/정답 '}",
                "{'action':'copy_to_clipboard','value':'/madang link 7KQ2MX'}",
                "{'action':'open_url','url':'https://example.org/invite?a=1&b=2'}"
            })
    void everyKindOfClickSurvives(String click) {
        Component button = PaperText.parse(json("{'text':'[참가]','click_event':" + click + "}"));

        assertNotNull(button.clickEvent());
        assertEquals(JsonParser.parseString(json(click)), written(button).get("click_event"));
    }

    @Test
    void styleHoverAndPartsSurvive() {
        String text = json("{'text':'양','color':'light_purple','bold':true,'extra':[{'text':'§','color':'red'}],"
                + "'hover_event':{'action':'show_text','value':{'text':'<red>😀','color':'gray'}}}");

        assertEquals(JsonParser.parseString(text), written(PaperText.parse(text)));
    }

    private static String json(String singleQuoted) {
        return singleQuoted.replace('\'', '"');
    }

    private static JsonObject written(Component component) {
        return GsonComponentSerializer.gson().serializeToTree(component).getAsJsonObject();
    }
}
