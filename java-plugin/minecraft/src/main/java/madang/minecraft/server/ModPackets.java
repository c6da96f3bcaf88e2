package madang.minecraft.server;

import io.netty.channel.Channel;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import java.util.Set;
import madang.bridge.Bridge;
import net.minecraft.network.protocol.common.ServerboundResourcePackPacket;

/**
 * Watches one player's packets go by, on the network's thread. No loader has an event for a resource pack's status, a
 * swing, a click on an entity that the server does not know, or a head that a command has turned.
 */
final class ModPackets extends ChannelDuplexHandler {
    private static final String NAME = "madang";
    /** By name, since 26.3 has a punch where earlier versions have a swing. */
    private static final Set<String> CLICKS = Set.of(
            "ServerboundSwingPacket",
            "ServerboundPunchPacket",
            "ServerboundAttackPacket",
            "ServerboundInteractPacket",
            "ServerboundUseItemPacket",
            "ServerboundUseItemOnPacket");

    private static final Set<String> FORCED_MOVES = Set.of(
            "ClientboundPlayerPositionPacket", "ClientboundPlayerRotationPacket", "ClientboundPlayerLookAtPacket");

    private final Bridge<ModPlayer> bridge;
    private final ModPlayer player;

    private ModPackets(Bridge<ModPlayer> bridge, ModPlayer player) {
        this.bridge = bridge;
        this.player = player;
    }

    static void watch(Channel channel, Bridge<ModPlayer> bridge, ModPlayer player) {
        // A player who is sent back to be configured joins again on the same channel.
        if (channel.pipeline().get(NAME) != null) {
            channel.pipeline().remove(NAME);
        }
        channel.pipeline().addBefore(PlayerChannel.GAME_HANDLER, NAME, new ModPackets(bridge, player));
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object packet) {
        if (packet instanceof ServerboundResourcePackPacket pack) {
            bridge.pack(player, pack.id(), pack.action().name());
        } else if (CLICKS.contains(packet.getClass().getSimpleName())) {
            player.press();
        }
        context.fireChannelRead(packet);
    }

    @Override
    public void write(ChannelHandlerContext context, Object packet, ChannelPromise promise) {
        if (FORCED_MOVES.contains(packet.getClass().getSimpleName())) {
            player.moveByForce();
        }
        var _ = context.write(packet, promise);
    }
}
