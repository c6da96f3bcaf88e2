package madang.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import java.util.Base64;
import java.util.List;
import java.util.Optional;

/** Madang on a player's own game. No method throws, and after {@link #close} or a failure they all do nothing. */
public final class ClientBridge implements AutoCloseable {
    private final ClientPlatform platform;
    private final long handle;
    private boolean closed;

    private ClientBridge(ClientPlatform platform, long handle) {
        this.platform = platform;
        this.handle = handle;
    }

    /** Loads the library and reads {@code client.toml}, or logs one line that says what to do. */
    public static Optional<ClientBridge> start(Host host, ClientPlatform platform) {
        try {
            Native.load(host.dataFolder());
            Native.Log log =
                    (level, line) -> platform.log(List.of(LogLevel.values()).get(level), new String(line, UTF_8));
            return Optional.of(new ClientBridge(platform, ModNative.clientStart(Wire.host(host), log)));
        } catch (MadangException e) {
            platform.log(LogLevel.ERROR, "Madang is off: " + e.getMessage());
            return Optional.empty();
        }
    }

    /** This client's video, shown through {@code video}. Call it once. */
    public VideoBridge video(VideoPlatform video, GameClock clock) {
        return new VideoBridge(handle, platform, video, clock::millis);
    }

    /** The player has joined a server. */
    public void joined() {
        attempt(() -> ModNative.clientJoined(handle));
    }

    /** One client tick, while the player is on a server. */
    public void tick() {
        attempt(() -> {
            byte[] effects = ModNative.clientTick(handle, platform.serverKnowsChannels());
            if (effects != null) {
                Wire.parse(effects).getAsJsonArray().forEach(effect -> apply(effect.getAsJsonObject()));
            }
        });
    }

    @Override
    public synchronized void close() {
        attempt(() -> ModNative.clientStop(handle));
        closed = true;
    }

    private void apply(JsonObject effect) {
        String type = effect.get("type").getAsString();
        switch (type) {
            case "payload" ->
                platform.sendPayload(
                        effect.get("channel").getAsString(),
                        Base64.getDecoder().decode(effect.get("data").getAsString()));
            case "command" -> platform.sendCommand(effect.get("line").getAsString());
            default -> throw new MadangException("this jar does not know the effect " + type);
        }
    }

    /** Whatever escaped a client tick would crash the player's game. */
    private synchronized void attempt(Runnable call) {
        try {
            if (!closed) {
                call.run();
            }
        } catch (RuntimeException | LinkageError e) {
            closed = true;
            platform.log(LogLevel.ERROR, "Madang's client is off until the next launch: " + e);
        }
    }
}
