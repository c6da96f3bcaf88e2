package madang.standalone;

import static madang.standalone.MinestomPlatform.component;

import java.util.Map;
import madang.bridge.Sidebar;
import net.minestom.server.entity.Player;
import net.minestom.server.network.packet.server.play.DisplayScoreboardPacket;
import net.minestom.server.network.packet.server.play.ScoreboardObjectivePacket;
import net.minestom.server.network.packet.server.play.UpdateScorePacket;

/** One player's sidebar, whose objective only their client has. */
record MinestomSidebar(Player viewer) implements Sidebar {
    private static final byte CREATE = 0;
    private static final byte REMOVE = 1;
    private static final byte SIDEBAR_SLOT = 1;

    static MinestomSidebar show(Player viewer, String titleJson, Map<String, Integer> scores) {
        viewer.sendPacket(new ScoreboardObjectivePacket(
                OBJECTIVE, CREATE, component(titleJson), ScoreboardObjectivePacket.Type.INTEGER, null));
        scores.forEach((name, score) -> viewer.sendPacket(new UpdateScorePacket(name, OBJECTIVE, score, null, null)));
        viewer.sendPacket(new DisplayScoreboardPacket(SIDEBAR_SLOT, OBJECTIVE));
        return new MinestomSidebar(viewer);
    }

    @Override
    public void hide() {
        viewer.sendPacket(new ScoreboardObjectivePacket(OBJECTIVE, REMOVE, null, null, null));
    }
}
