package madang.bridge;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A running Madang. A host calls {@link #tick} once per server tick, and everything else from any thread: events wait
 * in arrival order for the next tick, and questions are answered at once. Only {@link #close} waits for a tick, and
 * after it they all do nothing.
 *
 * @param <P> the host's own type for a player
 */
public final class Bridge<P> implements AutoCloseable {
    /** The most that a vanilla server takes from a client. */
    private static final int MAX_PAYLOAD_BYTES = 32_767;

    private final Platform<P> platform;
    private final Core core;
    private final Declarations declarations;
    private final Failures failures;
    private final Roster<P> roster = new Roster<>();
    private final Inbox inbox = new Inbox();
    private final Frame<P> frame;
    private final Screens<P> screens;
    private final BlockWatches<P> blocks;
    private final Effects<P> effects;
    private final GameClock clock;
    private final long startedAt;
    private final Object ticking = new Object();
    private volatile boolean closed;

    Bridge(Platform<P> platform, Core core) {
        this(platform, core, new GameClock());
    }

    private Bridge(Platform<P> platform, Core core, GameClock clock) {
        this.clock = clock;
        startedAt = clock.millis();
        this.platform = platform;
        this.core = core;
        declarations = Wire.declarations(core.declarations());
        failures = new Failures(platform);
        frame = new Frame<>(platform, roster, failures);
        screens = new Screens<>(platform, failures);
        blocks = new BlockWatches<>(platform, failures, event -> inbox.add(event, now()));
        effects = new Effects<>(platform, roster, frame, screens, blocks, failures);
    }

    /**
     * Loads the library and starts Madang. Where it cannot, it logs one line that says what to do and returns nothing,
     * and the host carries on without it.
     */
    public static <P> Optional<Bridge<P>> start(Host host, Platform<P> platform) {
        return start(host, platform, new GameClock());
    }

    /** The same, for a game that can be paused. */
    public static <P> Optional<Bridge<P>> start(Host host, Platform<P> platform, GameClock clock) {
        try {
            Native.load(host.dataFolder());
            return Optional.of(new Bridge<>(platform, NativeCore.start(host, platform), clock));
        } catch (MadangException e) {
            platform.log(LogLevel.ERROR, LogText.oneLine("Madang is off: " + e.getMessage()));
            return Optional.empty();
        }
    }

    /** The commands, permissions and channels to register. */
    public Declarations declarations() {
        return declarations;
    }

    /** Reads the watched poses and scores, hands them over with the waiting events, and applies what comes back. */
    public void tick() {
        synchronized (ticking) {
            if (closed) {
                return;
            }
            try {
                blocks.read();
                byte[] events = inbox.drain();
                effects.apply(core.tick(frame.fill(now()), events));
            } catch (MadangException e) {
                failures.report("run a tick", e);
            }
        }
    }

    /** A player came online. {@code locale} is their client's, such as {@code ko_kr}. */
    public void join(P player, String name, String locale) {
        join(player, name, locale, null);
    }

    /** The same, with the name or address that they connected to, from which they will fetch resource packs. */
    public void join(P player, String name, String locale, @Nullable String host) {
        UUID id = platform.id(player);
        JsonObject event = Wire.message("join", "player", id);
        event.addProperty("name", name);
        event.addProperty("locale", locale);
        event.addProperty("host", host);
        if (!closed) {
            roster.join(id, player);
            inbox.add(withPermissions(event, player), now());
        }
    }

    /** A player went offline. */
    public void quit(P player) {
        UUID id = platform.id(player);
        if (roster.quit(id) && !closed) {
            inbox.add(Wire.message("quit", "player", id), now());
        }
    }

    /** A player's client named its language. */
    public void locale(P player, String locale) {
        UUID id = platform.id(player);
        JsonObject event = Wire.message("locale", "player", id);
        event.addProperty("locale", locale);
        offer(id, event);
    }

    /** A player was teleported or respawned. Where a respawn makes a new player object, pass the new one. */
    public void jumped(P player) {
        roster.jumped(platform.id(player), player);
    }

    /** A player hit something, or was hit. */
    public void fought(P player) {
        roster.mark(platform.id(player), Pose.FIGHTING);
    }

    /** A player really took damage, of any kind. Their screen makes way. */
    public void hurt(P player) {
        roster.mark(platform.id(player), Pose.HURT);
    }

    /** A player who has joined plays the Bedrock edition, through Geyser. */
    public void bedrock(P player) {
        UUID id = platform.id(player);
        offer(id, Wire.message("bedrock", "player", id));
    }

    /**
     * A player said something, on a host without {@link Host.Ability#FILTERS_CHAT}. If this returns true, the host must
     * keep the line from everyone, its log included.
     */
    public boolean chat(P player, String text) {
        return route(player, text).hidden();
    }

    /** A player said something, on a host with {@link Host.Ability#FILTERS_CHAT}. It must deliver the line so. */
    public Delivery route(P player, String text) {
        UUID id = platform.id(player);
        JsonObject chat = Wire.message("chat", "player", id);
        chat.addProperty("text", text);
        Delivery delivery = ask(chat).map(Wire::delivery).orElse(Delivery.OPEN);
        chat.addProperty("hidden", delivery.hidden());
        offer(id, chat);
        return delivery;
    }

    /**
     * Says where the game takes connections from now on, so that Madang opens its own port there too.
     *
     * @param address as in {@code server-ip}, which is empty for every address; or null while the game is closed to
     *     other machines, as in single player
     */
    public void listening(@Nullable String address) {
        if (!closed) {
            inbox.add(Wire.listening(address), now());
        }
    }

    /** A declared command, as its label and arguments with no slash. A null {@code sender} is the console. */
    public void command(@Nullable P sender, String line) {
        offer(idOf(sender), commandLine("command", sender, line));
    }

    /** A {@code custom} click, by its whole key. Those of other plugins are ignored. */
    public void click(P player, String key) {
        if (key.startsWith("madang:")) {
            UUID id = platform.id(player);
            JsonObject event = Wire.message("click", "player", id);
            event.addProperty("id", key);
            offer(id, withPermissions(event, player));
        }
    }

    /** A plugin message. One that is oversized, or on a channel that was not declared, is ignored. */
    public void payload(P player, String channel, byte[] data) {
        if (data.length <= MAX_PAYLOAD_BYTES && declarations.channels().contains(channel)) {
            UUID id = platform.id(player);
            JsonObject event = Wire.message("payload", "player", id);
            event.addProperty("channel", channel);
            event.addProperty("data", Base64.getEncoder().encodeToString(data));
            offer(id, event);
        }
    }

    /**
     * A player pressed either mouse button or swung their arm. One click may be reported several times, and that of a
     * player with no screen is ignored. It reads their pose at once, so call it where that is safe.
     */
    public void press(P player) {
        UUID id = platform.id(player);
        Roster.Visit<P> visit = roster.find(id);
        if (visit != null && screens.isShownTo(visit)) {
            Pose pose = new Pose();
            platform.readPose(player, pose);
            blocks.hurry(visit);
            offer(id, Wire.press(id, pose));
        }
    }

    /** A player's client reported on a resource pack. {@code status} is Minecraft's name, such as {@code DECLINED}. */
    public void pack(P player, UUID pack, String status) {
        String outcome = switch (status) {
            case "SUCCESSFULLY_LOADED" -> "loaded";
            case "DECLINED" -> "declined";
            case "FAILED_DOWNLOAD", "INVALID_URL", "FAILED_RELOAD", "DISCARDED" -> "failed";
            default -> null;
        };
        if (outcome != null) {
            UUID id = platform.id(player);
            JsonObject event = Wire.message("pack", "player", id);
            event.addProperty("id", pack.toString());
            event.addProperty("status", outcome);
            offer(id, event);
        }
    }

    /** Whole words that the last word of {@code line} could become. It is empty after a trailing space. */
    public List<String> complete(@Nullable P sender, String line) {
        return ask(commandLine("complete", sender, line), "suggestions")
                .map(Wire::strings)
                .orElse(List.of());
    }

    /** The component to turn a player away with, if they may not join. */
    public Optional<String> refusal(UUID player, String name, boolean operator) {
        JsonObject question = Wire.message("login", "player", player);
        question.addProperty("name", name);
        question.addProperty("operator", operator);
        return ask(question, "refusal").map(JsonElement::toString);
    }

    /** Ends every game, releases its players and stops Madang's threads, within a few seconds. */
    @Override
    public void close() {
        synchronized (ticking) {
            if (closed) {
                return;
            }
            closed = true;
            try {
                effects.apply(core.stop());
            } catch (MadangException e) {
                failures.report("stop", e);
            }
            effects.hideFrom(everyone -> true);
            roster.clear();
        }
    }

    private long now() {
        return clock.millis() - startedAt;
    }

    private @Nullable UUID idOf(@Nullable P sender) {
        return sender == null ? null : platform.id(sender);
    }

    private JsonObject commandLine(String type, @Nullable P sender, String line) {
        JsonObject message = Wire.message(type, "sender", idOf(sender));
        message.addProperty("line", line);
        return withPermissions(message, sender);
    }

    private JsonObject withPermissions(JsonObject message, @Nullable P sender) {
        List<String> nodes = declarations.permissions().stream()
                .map(node -> sender == null || platform.hasPermission(sender, node) ? node.name() : "-" + node.name())
                .toList();
        message.add("permissions", Wire.array(nodes));
        return message;
    }

    private void offer(@Nullable UUID sender, JsonObject event) {
        if (!closed && (sender == null || roster.find(sender) != null)) {
            inbox.offer(sender, event, now());
        }
    }

    private Optional<JsonElement> ask(JsonObject question, String field) {
        return ask(question).map(reply -> reply.get(field)).filter(value -> !value.isJsonNull());
    }

    private Optional<JsonObject> ask(JsonObject question) {
        try {
            return Optional.of(Wire.parse(core.ask(Wire.bytes(question))).getAsJsonObject());
        } catch (MadangException e) {
            if (!closed) {
                failures.report("answer a question", e);
            }
            return Optional.empty();
        }
    }
}
