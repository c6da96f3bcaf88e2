package org.bukkit.event.player;

import java.util.Locale;

public class PlayerLocaleChangeEvent extends PlayerEvent {
    public native Locale locale();
}
