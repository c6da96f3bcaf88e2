package org.bukkit.scoreboard;

public interface Score {
    boolean isScoreSet();

    int getScore();

    void setScore(int score);
}
