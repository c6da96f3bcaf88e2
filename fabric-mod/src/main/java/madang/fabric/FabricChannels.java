package madang.fabric;

import madang.minecraft.Launch;
import madang.minecraft.RawPayload;
import net.fabricmc.fabric.api.networking.v1.PayloadTypeRegistry;

/** Fabric looks a channel's codec up for each message, so a channel can be claimed after every mod's entry point. */
public final class FabricChannels {
    private FabricChannels() {}

    /** Returns whether the channel is Madang's. Both ends must know a channel, in each direction. */
    public static boolean claim(Launch launch, String channel) {
        return launch.channels().claim(channel, () -> {
            PayloadTypeRegistry.serverboundPlay().register(RawPayload.typeOf(channel), RawPayload.codecOf(channel));
            PayloadTypeRegistry.clientboundPlay().register(RawPayload.typeOf(channel), RawPayload.codecOf(channel));
        });
    }
}
