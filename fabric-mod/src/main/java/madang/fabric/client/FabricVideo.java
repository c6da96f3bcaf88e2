package madang.fabric.client;

import com.mojang.blaze3d.platform.InputConstants;
import java.util.Map;
import madang.bridge.ClientBridge;
import madang.bridge.VideoBridge;
import madang.fabric.RawPayload;
import net.fabricmc.fabric.api.client.event.lifecycle.v1.ClientTickEvents;
import net.fabricmc.fabric.api.client.keymapping.v1.KeyMappingHelper;
import net.fabricmc.fabric.api.client.networking.v1.ClientPlayConnectionEvents;
import net.fabricmc.fabric.api.client.networking.v1.ClientPlayNetworking;
import net.fabricmc.fabric.api.client.rendering.v1.hud.HudElementRegistry;
import net.fabricmc.fabric.api.client.rendering.v1.hud.VanillaHudElements;
import net.minecraft.client.KeyMapping;

/** Passes the game's events, keys and frames to the video. */
final class FabricVideo {
    private FabricVideo() {}

    static void subscribe(ClientBridge bridge) {
        FabricVideoPlatform platform = new FabricVideoPlatform();
        VideoBridge video = bridge.video(platform);
        subscribeKeys(video);
        // Under chat, where a quiz's answers are typed.
        HudElementRegistry.attachElementBefore(
                VanillaHudElements.CHAT, FabricVideoPlatform.ID, (graphics, _) -> platform.draw(video, graphics));
        ClientPlayConnectionEvents.JOIN.register(
                (listener, _, _) -> video.joined(listener.getConnection().getRemoteAddress()));
        ClientPlayConnectionEvents.DISCONNECT.register((_, _) -> video.left());
        ClientPlayNetworking.registerGlobalReceiver(
                RawPayload.typeOf(VideoBridge.CHANNEL), (payload, _) -> video.payload(payload.data()));
        ClientTickEvents.END_CLIENT_TICK.register(client -> {
            if (client.getConnection() != null) {
                video.tick();
            }
        });
    }

    /** The codes are read from the game, since they differ in 26.3. */
    private static void subscribeKeys(VideoBridge video) {
        KeyMapping.Category category = KeyMapping.Category.register(FabricVideoPlatform.ID);
        Map.of(
                        "size", InputConstants.KEY_K,
                        "hide", InputConstants.KEY_J,
                        "quieter", InputConstants.KEY_LBRACKET,
                        "louder", InputConstants.KEY_RBRACKET,
                        "allow", InputConstants.KEY_Y)
                .forEach((name, code) -> {
                    KeyMapping key =
                            KeyMappingHelper.registerKeyMapping(new KeyMapping("key.madang." + name, code, category));
                    ClientTickEvents.END_CLIENT_TICK.register(_ -> {
                        while (key.consumeClick()) {
                            video.press(name);
                        }
                    });
                });
    }
}
