package madang.neoforge.client;

import madang.bridge.Feature;
import madang.minecraft.Launch;
import madang.minecraft.client.ClientHalf;
import madang.neoforge.NeoForgeChannels;
import net.minecraft.client.KeyMapping;
import net.neoforged.bus.api.IEventBus;
import net.neoforged.neoforge.client.event.ClientPlayerNetworkEvent;
import net.neoforged.neoforge.client.event.ClientTickEvent;
import net.neoforged.neoforge.client.event.RegisterGuiLayersEvent;
import net.neoforged.neoforge.client.event.RegisterKeyMappingsEvent;
import net.neoforged.neoforge.client.gui.VanillaGuiLayers;
import net.neoforged.neoforge.common.NeoForge;

/** Passes NeoForge's events, keys and frames to the client half. */
final class NeoForgeClientEvents {
    private NeoForgeClientEvents() {}

    static void subscribe(Launch launch, IEventBus modBus) {
        ClientHalf.start(launch, new NeoForgeClientLoader()).ifPresent(half -> subscribe(launch, modBus, half));
    }

    private static void subscribe(Launch launch, IEventBus modBus, ClientHalf half) {
        modBus.addListener(
                RegisterKeyMappingsEvent.class,
                event -> launch.check().attempt(Feature.VIDEO, () -> registerKeys(half, event)));
        modBus.addListener(
                RegisterGuiLayersEvent.class,
                event -> launch.check().attempt(Feature.VIDEO, () -> registerLayer(half, event)));
        NeoForgeChannels.receiveOnClient(half::payload);

        IEventBus game = NeoForge.EVENT_BUS;
        game.addListener(ClientPlayerNetworkEvent.LoggingIn.class, event -> half.joined(event.getConnection()));
        game.addListener(ClientPlayerNetworkEvent.LoggingOut.class, _ -> half.left());
        game.addListener(ClientTickEvent.Post.class, _ -> half.tick());
    }

    private static void registerKeys(ClientHalf half, RegisterKeyMappingsEvent event) {
        KeyMapping.Category category = new KeyMapping.Category(ClientHalf.ID);
        event.registerCategory(category);
        for (KeyMapping key : half.createKeys(category)) {
            event.register(key);
        }
    }

    private static void registerLayer(ClientHalf half, RegisterGuiLayersEvent event) {
        event.registerBelow(VanillaGuiLayers.BOSS_OVERLAY, ClientHalf.ID, (graphics, _) -> half.draw(graphics));
    }
}
