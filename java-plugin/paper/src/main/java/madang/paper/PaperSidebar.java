package madang.paper;

import java.util.Map;
import java.util.stream.Stream;
import madang.bridge.Sidebar;
import org.bukkit.entity.Player;
import org.bukkit.scoreboard.Criteria;
import org.bukkit.scoreboard.DisplaySlot;
import org.bukkit.scoreboard.Objective;
import org.bukkit.scoreboard.Scoreboard;
import org.bukkit.scoreboard.ScoreboardManager;

/** One player's sidebar. Paper can give them one only on a scoreboard that replaces the main one for their client. */
record PaperSidebar(ScoreboardManager scoreboards, Player viewer, Scoreboard own) implements Sidebar {
    /** They have no other plugin's scoreboard, and would miss nothing of the main one: no team, and no display. */
    static boolean isFree(ScoreboardManager scoreboards, Player viewer) {
        Scoreboard main = scoreboards.getMainScoreboard();
        Scoreboard current = viewer.getScoreboard();
        return (current.equals(main) || current.getObjective(OBJECTIVE) != null)
                && main.getTeams().isEmpty()
                && Stream.of(DisplaySlot.values()).allMatch(slot -> main.getObjective(slot) == null);
    }

    static PaperSidebar show(
            ScoreboardManager scoreboards, Player viewer, String titleJson, Map<String, Integer> scores) {
        Scoreboard own = scoreboards.getNewScoreboard();
        Objective objective = own.registerNewObjective(OBJECTIVE, Criteria.DUMMY, PaperText.parse(titleJson));
        scores.forEach((name, score) -> objective.getScore(name).setScore(score));
        objective.setDisplaySlot(DisplaySlot.SIDEBAR);
        viewer.setScoreboard(own);
        return new PaperSidebar(scoreboards, viewer, own);
    }

    @Override
    public void hide() {
        if (viewer.getScoreboard().equals(own)) {
            viewer.setScoreboard(scoreboards.getMainScoreboard());
        }
    }
}
