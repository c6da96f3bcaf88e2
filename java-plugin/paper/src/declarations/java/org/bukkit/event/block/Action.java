package org.bukkit.event.block;

public enum Action {
    ;

    public native boolean isRightClick();
}
