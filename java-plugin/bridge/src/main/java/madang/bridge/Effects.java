package madang.bridge;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.function.Predicate;
import madang.bridge.Roster.Visit;
import org.jspecify.annotations.Nullable;

/** Does what the engine asked for, through the platform. */
final class Effects<P> {
    private final Platform<P> platform;
    private final Roster<P> roster;
    private final Frame<P> frame;
    private final Failures failures;
    private final Screens<P> screens;
    private final BlockWatches<P> blocks;
    private final Sidebars<P> sidebars;
    private final Map<Visit<P>, BossBar> bars = new HashMap<>();
    private int rosterChanges;

    Effects(
            Platform<P> platform,
            Roster<P> roster,
            Frame<P> frame,
            Screens<P> screens,
            BlockWatches<P> blocks,
            Failures failures) {
        this.platform = platform;
        this.roster = roster;
        this.frame = frame;
        this.screens = screens;
        this.blocks = blocks;
        this.failures = failures;
        this.sidebars = new Sidebars<>(platform, failures);
    }

    /** Applies a {@link Batch} of effects, in order. One that fails does not stop the others. */
    void apply(byte @Nullable [] effects) {
        if (rosterChanges != roster.changes()) {
            rosterChanges = roster.changes();
            hideFrom(roster::isOver);
        }
        if (effects == null) {
            return;
        }
        Batch batch = new Batch(effects);
        for (JsonElement element : batch.effects()) {
            JsonObject effect = element.getAsJsonObject();
            String type = string(effect, "type");
            try {
                apply(type, effect, batch);
            } catch (RuntimeException | LinkageError e) {
                failures.report("apply a " + type + " effect", e);
            }
        }
    }

    /** Takes away these players' boss bars, sidebars and screens. */
    void hideFrom(Predicate<Visit<P>> viewer) {
        List.copyOf(bars.keySet()).stream().filter(viewer).forEach(this::hideBossBar);
        sidebars.hideWhere(viewer);
        screens.hideWhere(viewer);
        blocks.stopWhere(viewer);
    }

    private void apply(String type, JsonObject effect, Batch batch) {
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
            case "add_score" -> addScore(string(effect, "objective"), string(effect, "holder"));
            case "run_command" -> platform.runCommand(string(effect, "line"));
            case "message" -> {
                if (effect.get("to").isJsonNull()) {
                    platform.sendConsoleMessage(json(effect, "text"));
                } else {
                    applyTo(uuid(effect, "to"), type, effect);
                }
            }
            case "pixels" -> paint(effect, batch);
            default -> applyTo(uuid(effect, "player"), type, effect);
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
            case "boss_bar" -> showBossBar(visit, effect);
            case "hide_boss_bar" -> hideBossBar(visit);
            case "sidebar" -> sidebars.show(visit, json(effect, "title"), scores(effect.getAsJsonObject("scores")));
            case "hide_sidebar" -> sidebars.hide(visit);
            case "sound" ->
                platform.playSound(player, string(effect, "sound"), number(effect, "volume"), number(effect, "pitch"));
            case "payload" ->
                platform.sendPayload(
                        player, string(effect, "channel"), Base64.getDecoder().decode(string(effect, "data")));
            case "play_music" -> platform.playMusic(player, string(effect, "sound"));
            case "stop_music" -> platform.stopMusic(player, string(effect, "sound"));
            case "offer_pack" ->
                platform.offerPack(
                        player,
                        uuid(effect, "id"),
                        string(effect, "url"),
                        string(effect, "sha1"),
                        json(effect, "prompt"));
            case "remove_pack" -> platform.removePack(player, uuid(effect, "id"));
            case "show_screen" -> screens.show(visit, wall(effect.getAsJsonObject("wall")));
            case "hide_screen" -> screens.hide(visit);
            case "catch_clicks" -> catchClicks(visit, effect.get("around"));
            case "turn" -> {
                platform.turn(player, number(effect, "yaw"), number(effect, "pitch"));
                roster.mark(id, Pose.JUMPED);
            }
            case "watch_blocks" -> watchBlocks(visit, effect.get("area"));
            default -> throw new MadangException("this jar does not know that effect");
        }
    }

    private void addScore(String objective, String holder) {
        long score = platform.score(objective, holder);
        if (score != Platform.NO_OBJECTIVE && score != Integer.MAX_VALUE) {
            platform.setScore(objective, holder, score == Platform.NO_SCORE ? 1 : (int) score + 1);
        }
    }

    private void paint(JsonObject effect, Batch batch) {
        int width = integer(effect, "width");
        int height = integer(effect, "height");
        byte[] colors = batch.takePixels(width * height);
        Visit<P> visit = roster.find(uuid(effect, "player"));
        if (visit != null) {
            screens.paint(
                    visit, integer(effect, "tile"), integer(effect, "x"), integer(effect, "y"), width, height, colors);
        }
    }

    private void catchClicks(Visit<P> visit, JsonElement around) {
        if (around instanceof JsonArray at) {
            screens.catchClicksAround(
                    visit,
                    at.get(0).getAsDouble(),
                    at.get(1).getAsDouble(),
                    at.get(2).getAsDouble());
        } else {
            screens.releaseClicks(visit);
        }
    }

    private void watchBlocks(Visit<P> visit, JsonElement area) {
        if (area.isJsonNull()) {
            blocks.stop(visit);
        } else {
            blocks.watch(visit, area.getAsJsonObject());
        }
    }

    private void showBossBar(Visit<P> visit, JsonObject effect) {
        String text = json(effect, "text");
        float progress = number(effect, "progress");
        BossBar.Color color = BossBar.Color.valueOf(string(effect, "color").toUpperCase(Locale.ROOT));
        BossBar shown = bars.get(visit);
        if (shown == null) {
            bars.put(visit, platform.showBossBar(visit.player(), text, progress, color));
        } else {
            shown.update(text, progress, color);
        }
    }

    private void hideBossBar(Visit<P> visit) {
        BossBar shown = bars.remove(visit);
        try {
            if (shown != null) {
                shown.hide();
            }
        } catch (RuntimeException | LinkageError e) {
            failures.report("hide a boss bar", e);
        }
    }

    private static Map<String, Integer> scores(JsonObject scores) {
        Map<String, Integer> byName = new HashMap<>();
        for (String name : scores.keySet()) {
            byName.put(name, integer(scores, name));
        }
        return byName;
    }

    private static Wall wall(JsonObject wall) {
        JsonArray corner = wall.getAsJsonArray("corner");
        return new Wall(
                corner.get(0).getAsInt(),
                corner.get(1).getAsInt(),
                corner.get(2).getAsInt(),
                Wall.Facing.valueOf(string(wall, "facing").toUpperCase(Locale.ROOT)),
                integer(wall, "columns"),
                integer(wall, "rows"));
    }

    private static UUID uuid(JsonObject effect, String field) {
        return UUID.fromString(string(effect, field));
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
}
