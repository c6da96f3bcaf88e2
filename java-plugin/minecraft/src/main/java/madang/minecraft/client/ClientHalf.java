package madang.minecraft.client;

import com.mojang.blaze3d.platform.InputConstants;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import madang.bridge.ClientBridge;
import madang.bridge.Feature;
import madang.bridge.Host;
import madang.bridge.VideoBridge;
import madang.minecraft.Launch;
import net.minecraft.client.KeyMapping;
import net.minecraft.client.Minecraft;
import net.minecraft.client.gui.GuiGraphicsExtractor;
import net.minecraft.network.Connection;
import net.minecraft.resources.Identifier;

/**
 * Takes a loader's events on a player's own game: the hello, and video. It works with any Madang server. No event
 * throws, and once video is off no hello claims otherwise.
 */
public final class ClientHalf {
    /** Of the texture, the layer that draws it, and the keys' category. */
    public static final Identifier ID = Identifier.parse("madang:video");

    private final Launch launch;
    private final ClientBridge bridge;
    private final ModVideoPlatform platform = new ModVideoPlatform();
    private final VideoBridge video;
    private final Map<String, KeyMapping> keys = new LinkedHashMap<>();

    private ClientHalf(Launch launch, ClientBridge bridge) {
        this.launch = launch;
        this.bridge = bridge;
        video = bridge.video(platform, launch.clock());
    }

    public static Optional<ClientHalf> start(Launch launch, ClientLoader loader) {
        Host host = new Host(launch.loader() + " client", launch.dataFolder(), Set.of());
        Optional<ClientBridge> bridge = ClientBridge.start(host, new ModClientPlatform(launch, loader));
        if (bridge.isEmpty()) {
            launch.check().turnOff(Feature.VIDEO);
        }
        return bridge.map(started -> new ClientHalf(launch, started));
    }

    /** For the loader to register. The codes are read from the game, since they differ in 26.3. */
    public List<KeyMapping> createKeys(KeyMapping.Category category) {
        addKey("size", InputConstants.KEY_I, category);
        addKey("hide", InputConstants.KEY_J, category);
        addKey("quieter", InputConstants.KEY_LBRACKET, category);
        addKey("louder", InputConstants.KEY_RBRACKET, category);
        addKey("allow", InputConstants.KEY_Y, category);
        return List.copyOf(keys.values());
    }

    public void joined(Connection connection) {
        attempt(() -> {
            bridge.joined();
            video.joined(connection.getRemoteAddress());
        });
    }

    public void left() {
        video.left();
    }

    /** A plugin message on {@link VideoBridge#CHANNEL}. */
    public void payload(byte[] data) {
        attempt(() -> video.payload(data));
    }

    /** Belongs under the boss bar, so that a quiz's bar, titles and chat stay on top. */
    public void draw(GuiGraphicsExtractor graphics) {
        attempt(() -> platform.draw(video, graphics));
    }

    public void tick() {
        Minecraft game = Minecraft.getInstance();
        // Even once video is off, or the server half's time could stand still for good.
        launch.clock().setPaused(game.isPaused());
        video.setPaused(game.isPaused());
        attempt(() -> {
            pressKeys();
            if (game.getConnection() != null) {
                bridge.tick();
                video.tick();
            }
        });
    }

    private void addKey(String name, int code, KeyMapping.Category category) {
        keys.put(name, new KeyMapping("key.madang." + name, code, category));
    }

    private void pressKeys() {
        for (Map.Entry<String, KeyMapping> key : keys.entrySet()) {
            while (key.getValue().consumeClick()) {
                video.press(key.getKey());
            }
        }
    }

    private void attempt(Runnable event) {
        launch.check().attempt(Feature.VIDEO, event);
    }
}
