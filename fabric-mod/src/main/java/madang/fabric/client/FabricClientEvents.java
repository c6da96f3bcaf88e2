package madang.fabric.client;

import madang.bridge.VideoBridge;
import madang.fabric.FabricChannels;
import madang.minecraft.Launch;
import madang.minecraft.RawPayload;
import madang.minecraft.client.ClientHalf;
import net.fabricmc.fabric.api.client.event.lifecycle.v1.ClientTickEvents;
import net.fabricmc.fabric.api.client.keymapping.v1.KeyMappingHelper;
import net.fabricmc.fabric.api.client.networking.v1.ClientPlayConnectionEvents;
import net.fabricmc.fabric.api.client.networking.v1.ClientPlayNetworking;
import net.fabricmc.fabric.api.client.rendering.v1.hud.HudElementRegistry;
import net.fabricmc.fabric.api.client.rendering.v1.hud.VanillaHudElements;
import net.minecraft.client.KeyMapping;

/** Passes Fabric's events, keys and frames to the client half. */
final class FabricClientEvents {
    private FabricClientEvents() {}

    static void subscribe(Launch launch) {
        ClientHalf.start(launch, new FabricClientLoader()).ifPresent(half -> subscribe(launch, half));
    }

    private static void subscribe(Launch launch, ClientHalf half) {
        for (KeyMapping key : half.createKeys(KeyMapping.Category.register(ClientHalf.ID))) {
            KeyMappingHelper.registerKeyMapping(key);
        }
        HudElementRegistry.attachElementBefore(
                VanillaHudElements.BOSS_BAR, ClientHalf.ID, (graphics, _) -> half.draw(graphics));
        if (FabricChannels.claim(launch, VideoBridge.CHANNEL)) {
            ClientPlayNetworking.registerGlobalReceiver(
                    RawPayload.typeOf(VideoBridge.CHANNEL), (payload, _) -> half.payload(payload.data()));
        }
        ClientPlayConnectionEvents.JOIN.register((listener, _, _) -> half.joined(listener.getConnection()));
        ClientPlayConnectionEvents.DISCONNECT.register((_, _) -> half.left());
        ClientTickEvents.END_CLIENT_TICK.register(_ -> {
            // By the first tick every other mod has had its turn.
            for (String channel : launch.declared().channels()) {
                FabricChannels.claim(launch, channel);
            }
            half.tick();
        });
    }
}
