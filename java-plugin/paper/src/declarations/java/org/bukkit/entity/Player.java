package org.bukkit.entity;

import java.util.Locale;

public interface Player extends Entity {
    double getEyeHeight();

    boolean isSprinting();

    Locale locale();

    void updateCommands();
}
