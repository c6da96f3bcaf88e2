package madang.neoforge.fake;

import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import madang.minecraft.fake.FakeGame;
import madang.minecraft.fake.FakeNetwork;
import net.minecraft.network.RegistryFriendlyByteBuf;
import net.minecraft.network.codec.StreamCodec;
import net.minecraft.network.protocol.common.custom.CustomPacketPayload;
import net.neoforged.neoforge.network.handling.IPayloadHandler;
import net.neoforged.neoforge.network.registration.PayloadRegistrar;

/** Fails on whatever would end a real launch, or turn a vanilla client away. */
final class FakeRegistrar extends PayloadRegistrar {
    private final boolean optional;

    FakeRegistrar(boolean optional) {
        this.optional = optional;
    }

    @Override
    public PayloadRegistrar optional() {
        return new FakeRegistrar(true);
    }

    @Override
    public <T extends CustomPacketPayload> PayloadRegistrar playToServer(
            CustomPacketPayload.Type<T> type,
            StreamCodec<? super RegistryFriendlyByteBuf, T> codec,
            IPayloadHandler<T> handler) {
        register(FakeGame.current.network, type, codec, handler);
        // Only the drill sends the other way on such a channel, to report to the test.
        FakeGame.current.clientbound.register(type, codec);
        return this;
    }

    @Override
    public <T extends CustomPacketPayload> PayloadRegistrar playBidirectional(
            CustomPacketPayload.Type<T> type,
            StreamCodec<? super RegistryFriendlyByteBuf, T> codec,
            IPayloadHandler<T> onServer,
            IPayloadHandler<T> onClient) {
        register(FakeGame.current.network, type, codec, onServer);
        register(FakeGame.current.clientbound, type, codec, onClient);
        return this;
    }

    private <T extends CustomPacketPayload> void register(
            FakeNetwork network,
            CustomPacketPayload.Type<T> type,
            StreamCodec<?, T> codec,
            IPayloadHandler<T> handler) {
        assertTrue(optional, "a channel that is required turns away every client without the mod");
        assertNotNull(handler);
        network.register(type, codec);
        network.listen(type, (payload, sender) -> handler.handle(payload, () -> sender));
    }
}
