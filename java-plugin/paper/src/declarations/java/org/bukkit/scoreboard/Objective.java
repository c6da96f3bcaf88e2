package org.bukkit.scoreboard;

public interface Objective {
    Score getScore(String holder);

    void setDisplaySlot(DisplaySlot slot);
}
