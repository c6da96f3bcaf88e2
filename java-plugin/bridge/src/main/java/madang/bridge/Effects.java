package madang.bridge;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import madang.bridge.Roster.Visit;
import org.jspecify.annotations.Nullable;

/** Does what the engine asked for, through the platform. */
final class Effects<P> {
    private final Platform<P> platform;
    private final Roster<P> roster;
    private final Frame<P> frame;
    private final Failures failures;
    private final Map<Visit<P>, ShownBar> bars = new HashMap<>();
    private int rosterChanges;

    Effects(Platform<P> platform, Roster<P> roster, Frame<P> frame, Failures failures) {
        this.platform = platform;
        this.roster = roster;
        this.frame = frame;
        this.failures = failures;
    }

    /** Applies a JSON array of effects, in order. One that fails does not stop the others. */
    void apply(byte @Nullable [] effects) {
        if (rosterChanges != roster.changes()) {
            rosterChanges = roster.changes();
            hideBarsOfLeavers();
        }
        if (effects == null) {
            return;
        }
        for (JsonElement element : Wire.parse(effects).getAsJsonArray()) {
            JsonObject effect = element.getAsJsonObject();
            String type = string(effect, "type");
            try {
                apply(type, effect);
            } catch (RuntimeException | LinkageError e) {
                failures.report("apply a " + type + " effect", e);
            }
        }
    }

    void hideBossBars() {
        List.copyOf(bars.keySet()).forEach(this::hideBossBar);
    }

    private void apply(String type, JsonObject effect) {
        switch (type) {
            case "watch_poses" ->
                frame.watchPoses(Wire.strings(effect.get("players")).stream()
                        .map(UUID::fromString)
                        .toList());
            case "watch_scores" ->
                frame.watchScores(effect.getAsJsonArray("cells").asList().stream()
                        .map(JsonElement::getAsJsonObject)
                        .map(cell -> new Frame.Cell(string(cell, "objective"), string(cell, "holder")))
                        .toList());
            case "set_score" ->
                platform.setScore(string(effect, "objective"), string(effect, "holder"), integer(effect, "value"));
            case "message" -> {
                if (effect.get("to").isJsonNull()) {
                    platform.sendConsoleMessage(json(effect, "text"));
                } else {
                    applyTo(UUID.fromString(string(effect, "to")), type, effect);
                }
            }
            default -> applyTo(UUID.fromString(string(effect, "player")), type, effect);
        }
    }

    private void applyTo(UUID id, String type, JsonObject effect) {
        Visit<P> visit = roster.find(id);
        if (visit == null) {
            return;
        }
        P player = visit.player();
        switch (type) {
            case "message" -> platform.sendMessage(player, json(effect, "text"));
            case "title" ->
                platform.showTitle(
                        player,
                        json(effect, "title"),
                        json(effect, "subtitle"),
                        integer(effect, "fade_in"),
                        integer(effect, "stay"),
                        integer(effect, "fade_out"));
            case "clear_title" -> platform.clearTitle(player);
            case "action_bar" -> platform.sendActionBar(player, json(effect, "text"));
            case "boss_bar" -> showBossBar(id, visit, effect);
            case "hide_boss_bar" -> hideBossBar(visit);
            case "sound" ->
                platform.playSound(player, string(effect, "sound"), number(effect, "volume"), number(effect, "pitch"));
            case "payload" ->
                platform.sendPayload(
                        player, string(effect, "channel"), Base64.getDecoder().decode(string(effect, "data")));
            default -> throw new MadangException("this jar does not know that effect");
        }
    }

    private void showBossBar(UUID id, Visit<P> visit, JsonObject effect) {
        String text = json(effect, "text");
        float progress = number(effect, "progress");
        BossBar.Color color = BossBar.Color.valueOf(string(effect, "color").toUpperCase(Locale.ROOT));
        ShownBar shown = bars.get(visit);
        if (shown == null) {
            bars.put(visit, new ShownBar(id, platform.showBossBar(visit.player(), text, progress, color)));
        } else {
            shown.bar().update(text, progress, color);
        }
    }

    private void hideBarsOfLeavers() {
        new HashMap<>(bars).forEach((visit, shown) -> {
            if (!visit.equals(roster.find(shown.viewer()))) {
                hideBossBar(visit);
            }
        });
    }

    private void hideBossBar(Visit<P> visit) {
        ShownBar shown = bars.remove(visit);
        try {
            if (shown != null) {
                shown.bar().hide();
            }
        } catch (RuntimeException | LinkageError e) {
            failures.report("hide a boss bar", e);
        }
    }

    private static String json(JsonObject effect, String field) {
        return effect.get(field).toString();
    }

    private static String string(JsonObject effect, String field) {
        return effect.get(field).getAsString();
    }

    private static int integer(JsonObject effect, String field) {
        return effect.get(field).getAsInt();
    }

    private static float number(JsonObject effect, String field) {
        return effect.get(field).getAsFloat();
    }

    private record ShownBar(UUID viewer, BossBar bar) {}
}
