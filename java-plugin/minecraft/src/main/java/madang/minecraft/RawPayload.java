package madang.minecraft;

import io.netty.buffer.ByteBuf;
import net.minecraft.network.codec.StreamCodec;
import net.minecraft.network.protocol.common.custom.CustomPacketPayload;
import net.minecraft.resources.Identifier;

/** A plugin message as its bare bytes. Only the library reads them, so no body can fail to decode and kick a player. */
public final class RawPayload implements CustomPacketPayload {
    private final Type<RawPayload> type;
    private final byte[] data;

    public RawPayload(String channel, byte[] data) {
        this.type = typeOf(channel);
        this.data = data;
    }

    public static Type<RawPayload> typeOf(String channel) {
        return new Type<>(Identifier.parse(channel));
    }

    public static StreamCodec<ByteBuf, RawPayload> codecOf(String channel) {
        return new Bytes(channel);
    }

    @Override
    public Type<RawPayload> type() {
        return type;
    }

    public byte[] data() {
        return data;
    }

    private record Bytes(String channel) implements StreamCodec<ByteBuf, RawPayload> {
        @Override
        public RawPayload decode(ByteBuf buffer) {
            byte[] data = new byte[buffer.readableBytes()];
            buffer.readBytes(data);
            return new RawPayload(channel, data);
        }

        @Override
        public void encode(ByteBuf buffer, RawPayload payload) {
            buffer.writeBytes(payload.data);
        }
    }
}
