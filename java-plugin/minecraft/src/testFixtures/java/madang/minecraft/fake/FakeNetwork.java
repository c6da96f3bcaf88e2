package madang.minecraft.fake;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import net.minecraft.network.codec.StreamCodec;
import net.minecraft.network.protocol.common.custom.CustomPacketPayload;
import net.minecraft.resources.Identifier;
import net.minecraft.server.level.ServerPlayer;

/** Plugin messages in one direction, through the codecs that the mod registers and a real buffer. */
@SuppressWarnings("unchecked")
public final class FakeNetwork {
    private final Map<Identifier, StreamCodec<ByteBuf, CustomPacketPayload>> codecs = new HashMap<>();
    private final Map<Identifier, BiConsumer<CustomPacketPayload, ServerPlayer>> handlers = new HashMap<>();

    public void register(CustomPacketPayload.Type<?> type, StreamCodec<?, ?> codec) {
        if (codecs.putIfAbsent(type.id(), (StreamCodec<ByteBuf, CustomPacketPayload>) codec) != null) {
            throw new IllegalArgumentException(type.id().id() + " is registered twice");
        }
    }

    public <T extends CustomPacketPayload> void listen(
            CustomPacketPayload.Type<T> type, BiConsumer<T, ServerPlayer> handler) {
        if (!codecs.containsKey(type.id())) {
            throw new IllegalArgumentException(type + " has no codec");
        }
        handlers.putIfAbsent(type.id(), (BiConsumer<CustomPacketPayload, ServerPlayer>) handler);
    }

    boolean listensOn(Identifier channel) {
        return handlers.containsKey(channel);
    }

    ByteBuf encode(CustomPacketPayload payload) {
        ByteBuf bytes = Unpooled.buffer();
        codecs.get(payload.type().id()).encode(bytes, payload);
        return bytes;
    }

    void deliver(ServerPlayer sender, Identifier channel, ByteBuf bytes) {
        CustomPacketPayload payload = codecs.get(channel).decode(bytes);
        if (bytes.isReadable()) {
            throw new IllegalStateException("Minecraft kicks a player whose packet is not read to its end");
        }
        handlers.get(channel).accept(payload, sender);
    }

    /** A client ignores a channel that it does not listen on. */
    void offer(CustomPacketPayload payload) {
        if (listensOn(payload.type().id())) {
            deliver(null, payload.type().id(), encode(payload));
        }
    }
}
