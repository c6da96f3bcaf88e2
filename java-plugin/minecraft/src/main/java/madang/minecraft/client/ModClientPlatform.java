package madang.minecraft.client;

import java.util.Objects;
import madang.bridge.ClientPlatform;
import madang.bridge.LogLevel;
import madang.minecraft.Launch;
import madang.minecraft.ModLog;
import madang.minecraft.RawPayload;
import net.minecraft.client.Minecraft;

/** What Madang needs from a player's own game, in Minecraft's own terms. */
record ModClientPlatform(Launch launch, ClientLoader loader) implements ClientPlatform {
    @Override
    public void log(LogLevel level, String line) {
        ModLog.log(level, line);
    }

    @Override
    public boolean serverKnowsChannels() {
        return launch.declared().channels().stream()
                .filter(launch.channels()::isOurs)
                .allMatch(loader::canSend);
    }

    @Override
    public void sendPayload(String channel, byte[] data) {
        if (launch.channels().isOurs(channel)) {
            loader.send(new RawPayload(channel, data));
        }
    }

    @Override
    public void sendCommand(String line) {
        Objects.requireNonNull(Minecraft.getInstance().getConnection()).sendCommand(line);
    }
}
