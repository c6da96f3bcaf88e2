package madang.bridge;

import com.google.gson.JsonObject;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Video on a player's own game. Call it on the thread that ticks and draws; only {@link #left} may come from another.
 * No method throws, and after a failure they all do nothing.
 */
public final class VideoBridge {
    /** The channel whose messages go to {@link #payload}. */
    public static final String CHANNEL = "madang:video";

    // The fields of MadangVideoFrame.
    private static final int WIDTH = 0;
    private static final int HEIGHT = 4;
    private static final int IS_NEW = 8;
    private static final int IS_FULL = 12;
    private static final int EDGES = 16;
    static final int TIME_MS = 32;

    final ByteBuffer frame = ByteBuffer.allocateDirect(TIME_MS + 4).order(ByteOrder.nativeOrder());
    final Speaker speaker;
    private final long client;
    private final ClientPlatform game;
    private final VideoPlatform platform;
    private final LongSupplier clockMs;
    private @Nullable ByteBuffer pixels;
    private int width;
    private int height;
    private boolean uploaded;
    private String locale = "";
    private volatile boolean failed;

    VideoBridge(long client, ClientPlatform game, VideoPlatform platform, LongSupplier clockMs) {
        this.client = client;
        this.game = game;
        this.platform = platform;
        this.clockMs = clockMs;
        this.speaker = new Speaker(client, game, clockMs);
    }

    /** The player has joined the server at the other end of this connection. */
    public void joined(SocketAddress remote) {
        // Single player has no socket.
        InetSocketAddress server = remote instanceof InetSocketAddress socket && !socket.isUnresolved()
                ? socket
                : new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
        String address = server.getAddress().getHostAddress().replaceFirst("%.*", "");
        send("joined", List.of("host", server.getHostString(), "address", address));
    }

    /** The player has left the server. */
    public void left() {
        send("left", List.of());
    }

    /** The player pressed {@code size}, {@code hide}, {@code quieter}, {@code louder} or {@code allow}. */
    public void press(String key) {
        send("key", List.of("key", key));
    }

    /** A plugin message on {@link #CHANNEL}. */
    public void payload(byte[] data) {
        attempt(() -> {
            VideoNative.payload(client, clockMs.getAsLong(), data);
            speaker.start();
        });
    }

    /** Holds the sound back while the game is paused. The picture stands still with its {@link GameClock}. */
    public void setPaused(boolean paused) {
        speaker.paused = paused;
    }

    /** One client tick, while the player is on a server. */
    public void tick() {
        attempt(() -> {
            if (!locale.equals(platform.locale())) {
                locale = platform.locale();
                send("locale", List.of("locale", locale));
            }
            speaker.volume = platform.volume();
            byte[] effects = VideoNative.tick(client, clockMs.getAsLong());
            if (effects != null) {
                Wire.parse(effects).getAsJsonArray().forEach(effect -> apply(effect.getAsJsonObject()));
            }
        });
    }

    /** Draws the picture that is due, on a screen of that size. It allocates only when the picture's size changes. */
    public void draw(int screenWidth, int screenHeight) {
        if (failed) {
            return;
        }
        try {
            VideoNative.frame(client, clockMs.getAsLong(), screenWidth, screenHeight, frame);
            fitTexture(frame.getInt(WIDTH), frame.getInt(HEIGHT));
            if (pixels != null && (frame.getInt(IS_NEW) != 0 || !uploaded) && VideoNative.copy(client, pixels)) {
                platform.uploadTexture();
                uploaded = true;
            }
            if (uploaded) {
                platform.drawTexture(edge(0), edge(1), edge(2), edge(3), frame.getInt(IS_FULL) != 0);
            }
        } catch (RuntimeException | LinkageError e) {
            fail(e);
        }
    }

    private int edge(int index) {
        return frame.getInt(EDGES + index * Integer.BYTES);
    }

    private void fitTexture(int newWidth, int newHeight) {
        if (newWidth == width && newHeight == height) {
            return;
        }
        if (pixels != null) {
            platform.releaseTexture();
        }
        width = newWidth;
        height = newHeight;
        uploaded = false;
        pixels = width == 0 ? null : platform.createTexture(width, height);
    }

    private void apply(JsonObject effect) {
        String type = effect.get("type").getAsString();
        switch (type) {
            case "payload" ->
                game.sendPayload(
                        CHANNEL, Base64.getDecoder().decode(effect.get("data").getAsString()));
            case "message" -> platform.showMessage(effect.get("text").toString());
            case "action_bar" -> platform.showActionBar(effect.get("text").toString());
            default -> throw new MadangException("this jar does not know the effect " + type);
        }
    }

    /** {@code fields} holds each name and then its value. */
    private void send(String type, List<String> fields) {
        JsonObject event = new JsonObject();
        event.addProperty("type", type);
        for (int i = 0; i < fields.size(); i += 2) {
            event.addProperty(fields.get(i), fields.get(i + 1));
        }
        attempt(() -> VideoNative.event(client, Wire.bytes(event)));
    }

    /** Whatever escaped would crash the player's game. */
    private void attempt(Runnable call) {
        try {
            if (!failed) {
                call.run();
            }
        } catch (RuntimeException | LinkageError e) {
            fail(e);
        }
    }

    private void fail(Throwable cause) {
        failed = true;
        speaker.stop();
        // A library that was built for a server has no video, and that is no fault.
        LogLevel level = cause instanceof UnsatisfiedLinkError ? LogLevel.INFO : LogLevel.ERROR;
        game.log(level, "Madang's video is off until the next launch: " + cause);
    }
}
