package madang.fabric.fake;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import java.util.HashMap;
import java.util.Map;
import net.fabricmc.fabric.api.networking.v1.PayloadTypeRegistry;
import net.fabricmc.fabric.api.networking.v1.ServerPlayNetworking;
import net.minecraft.network.RegistryFriendlyByteBuf;
import net.minecraft.network.codec.StreamCodec;
import net.minecraft.network.protocol.common.custom.CustomPacketPayload;
import net.minecraft.resources.Identifier;
import net.minecraft.server.level.ServerPlayer;

/** Plugin messages, through the codecs that the mod registers and a real buffer. */
@SuppressWarnings("unchecked")
public final class FakeNetwork implements PayloadTypeRegistry<RegistryFriendlyByteBuf> {
    private final Map<Identifier, StreamCodec<ByteBuf, CustomPacketPayload>> codecs = new HashMap<>();
    private final Map<Identifier, ServerPlayNetworking.PlayPayloadHandler<CustomPacketPayload>> handlers =
            new HashMap<>();

    @Override
    public <T extends CustomPacketPayload>
            CustomPacketPayload.TypeAndCodec<? super RegistryFriendlyByteBuf, T> register(
                    CustomPacketPayload.Type<T> type, StreamCodec<? super RegistryFriendlyByteBuf, T> codec) {
        if (codecs.put(type.id(), (StreamCodec<ByteBuf, CustomPacketPayload>) codec) != null) {
            throw new IllegalArgumentException(type + " is registered twice");
        }
        return new CustomPacketPayload.TypeAndCodec<>();
    }

    public void listen(CustomPacketPayload.Type<?> type, ServerPlayNetworking.PlayPayloadHandler<?> handler) {
        if (!codecs.containsKey(type.id())) {
            throw new IllegalArgumentException(type + " has no codec");
        }
        handlers.put(type.id(), (ServerPlayNetworking.PlayPayloadHandler<CustomPacketPayload>) handler);
    }

    boolean listensOn(Identifier channel) {
        return handlers.containsKey(channel);
    }

    public ByteBuf encode(CustomPacketPayload payload) {
        ByteBuf bytes = Unpooled.buffer();
        codecs.get(payload.type().id()).encode(bytes, payload);
        return bytes;
    }

    void deliver(ServerPlayer sender, Identifier channel, ByteBuf bytes) {
        CustomPacketPayload payload = codecs.get(channel).decode(bytes);
        if (bytes.isReadable()) {
            throw new IllegalStateException("Minecraft kicks a player whose packet is not read to its end");
        }
        handlers.get(channel).receive(payload, () -> sender);
    }

    /** A client ignores a channel that it does not listen on. */
    public void offer(CustomPacketPayload payload) {
        if (listensOn(payload.type().id())) {
            deliver(null, payload.type().id(), encode(payload));
        }
    }
}
