package madang.minecraft.server;

import java.util.Map;
import java.util.Optional;
import madang.bridge.Sidebar;
import madang.minecraft.ModText;
import net.minecraft.network.protocol.game.ClientboundSetDisplayObjectivePacket;
import net.minecraft.network.protocol.game.ClientboundSetObjectivePacket;
import net.minecraft.network.protocol.game.ClientboundSetScorePacket;
import net.minecraft.world.scores.DisplaySlot;
import net.minecraft.world.scores.Objective;
import net.minecraft.world.scores.Scoreboard;
import net.minecraft.world.scores.criteria.ObjectiveCriteria;

/** One player's sidebar, whose objective only their client has. */
record ModSidebar(ModPlayer viewer, Objective objective) implements Sidebar {
    private static final int CREATE = 0;
    private static final int REMOVE = 1;

    static ModSidebar show(ModPlayer viewer, String titleJson, Map<String, Integer> scores) {
        Objective objective = new Objective(
                new Scoreboard(),
                OBJECTIVE,
                ObjectiveCriteria.DUMMY,
                ModText.parse(titleJson),
                ObjectiveCriteria.RenderType.INTEGER,
                false,
                null);
        viewer.connection().send(new ClientboundSetObjectivePacket(objective, CREATE));
        scores.forEach((name, score) -> viewer.connection()
                .send(new ClientboundSetScorePacket(name, OBJECTIVE, score, Optional.empty(), Optional.empty())));
        viewer.connection().send(new ClientboundSetDisplayObjectivePacket(DisplaySlot.SIDEBAR, objective));
        return new ModSidebar(viewer, objective);
    }

    @Override
    public void hide() {
        viewer.connection().send(new ClientboundSetObjectivePacket(objective, REMOVE));
    }
}
