package madang.fabric.client;

import java.util.List;
import java.util.Objects;
import madang.bridge.ClientPlatform;
import madang.bridge.LogLevel;
import madang.fabric.FabricGame;
import madang.fabric.RawPayload;
import net.fabricmc.fabric.api.client.networking.v1.ClientPlayNetworking;
import net.minecraft.client.Minecraft;

/** What Madang needs from a player's own game, in Minecraft's own terms. */
record FabricClientPlatform(List<String> channels) implements ClientPlatform {
    @Override
    public void log(LogLevel level, String line) {
        FabricGame.log(level, line);
    }

    @Override
    public boolean serverKnowsChannels() {
        return channels.stream().map(RawPayload::typeOf).allMatch(ClientPlayNetworking::canSend);
    }

    @Override
    public void sendPayload(String channel, byte[] data) {
        ClientPlayNetworking.send(new RawPayload(channel, data));
    }

    @Override
    public void sendCommand(String line) {
        Objects.requireNonNull(Minecraft.getInstance().getConnection()).sendCommand(line);
    }
}
