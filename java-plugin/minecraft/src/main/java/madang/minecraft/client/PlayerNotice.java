package madang.minecraft.client;

import java.util.Set;
import madang.bridge.Feature;
import madang.minecraft.Launch;
import net.minecraft.client.Minecraft;
import net.minecraft.client.player.LocalPlayer;
import net.minecraft.network.chat.Component;

/** Tells the player that their mod is off, once a launch, as soon as they have a chat. It needs no library. */
public final class PlayerNotice {
    private final Launch launch;
    private boolean told;

    public PlayerNotice(Launch launch) {
        this.launch = launch;
    }

    /** It never throws. */
    public void tick() {
        if (!told && !launch.check().works(Feature.VIDEO)) {
            told = true;
            Launch.tryNotice(() -> told = tell());
        }
    }

    private boolean tell() {
        LocalPlayer player = Minecraft.getInstance().player;
        if (player == null) {
            return false;
        }
        Feature off = launch.check().works(Feature.MADANG) ? Feature.VIDEO : Feature.MADANG;
        for (String line : Feature.notice(Set.of(off))) {
            player.sendSystemMessage(Component.literal(line));
        }
        return true;
    }
}
