package madang.minecraft.fake;

import java.util.HashMap;
import java.util.Map;
import net.minecraft.server.ServerScoreboard;
import net.minecraft.world.scores.DisplaySlot;
import net.minecraft.world.scores.Objective;
import net.minecraft.world.scores.ReadOnlyScoreInfo;
import net.minecraft.world.scores.ScoreAccess;
import net.minecraft.world.scores.ScoreHolder;

final class FakeScoreboard extends ServerScoreboard {
    final Map<String, Scores> objectives = new HashMap<>();

    @Override
    public Objective getObjective(String name) {
        return objectives.get(name);
    }

    @Override
    public ReadOnlyScoreInfo getPlayerScoreInfo(ScoreHolder holder, Objective objective) {
        Integer score = ((Scores) objective).byHolder.get(holder.getScoreboardName());
        return score == null ? null : () -> score;
    }

    @Override
    public ScoreAccess getOrCreatePlayerScore(ScoreHolder holder, Objective objective) {
        return score -> ((Scores) objective).byHolder.put(holder.getScoreboardName(), score);
    }

    @Override
    public Objective getDisplayObjective(DisplaySlot slot) {
        return null;
    }

    static final class Scores extends Objective {
        final Map<String, Integer> byHolder = new HashMap<>();

        Scores() {
            super(null, null, null, null, null, false, null);
        }
    }
}
