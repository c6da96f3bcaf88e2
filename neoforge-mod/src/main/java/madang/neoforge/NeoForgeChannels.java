package madang.neoforge;

import java.util.function.Consumer;
import madang.bridge.Feature;
import madang.minecraft.Channels;
import madang.minecraft.Launch;
import madang.minecraft.RawPayload;
import net.minecraft.world.entity.player.Player;
import net.neoforged.bus.api.EventPriority;
import net.neoforged.bus.api.IEventBus;
import net.neoforged.neoforge.network.event.RegisterPayloadHandlersEvent;
import net.neoforged.neoforge.network.handling.IPayloadHandler;
import net.neoforged.neoforge.network.registration.PayloadRegistrar;

/**
 * Registers the channels for both halves. A channel without a handler ends the launch, so each has one from the start,
 * which does nothing unless its half has come up.
 */
public final class NeoForgeChannels {
    /** Never change it: NeoForge refuses a connection whose ends differ, even on an optional channel. */
    private static final String VERSION = "1";

    private static volatile Receiver server = (_, _, _) -> {};
    private static volatile Consumer<byte[]> client = _ -> {};

    private NeoForgeChannels() {}

    /** Takes what players send. */
    public interface Receiver {
        void receive(Player sender, String channel, byte[] data);
    }

    public static void receiveOnServer(Receiver receiver) {
        server = receiver;
    }

    public static void receiveOnClient(Consumer<byte[]> receiver) {
        client = receiver;
    }

    /** At the lowest priority, every other mod has had its turn. */
    static void subscribe(Launch launch, IEventBus modBus) {
        modBus.addListener(
                EventPriority.LOWEST,
                RegisterPayloadHandlersEvent.class,
                event -> launch.check().attempt(Feature.MADANG, () -> register(launch, event)));
    }

    private static void register(Launch launch, RegisterPayloadHandlersEvent event) {
        // Unless they are optional, every client that lacks the mod is turned away.
        PayloadRegistrar registrar = event.registrar(VERSION).optional();
        for (String channel : launch.declared().channels()) {
            launch.channels().claim(channel, () -> register(registrar, channel));
        }
    }

    private static void register(PayloadRegistrar registrar, String channel) {
        IPayloadHandler<RawPayload> onServer =
                (payload, context) -> server.receive(context.player(), channel, payload.data());
        if (Channels.isShared(channel)) {
            registrar.playToServer(RawPayload.typeOf(channel), RawPayload.codecOf(channel), onServer);
        } else {
            IPayloadHandler<RawPayload> onClient = (payload, _) -> client.accept(payload.data());
            registrar.playBidirectional(RawPayload.typeOf(channel), RawPayload.codecOf(channel), onServer, onClient);
        }
    }
}
