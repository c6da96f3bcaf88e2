package net.minecraft.commands;

// Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, Commands.java.patch
public class Commands {
    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, Commands.java.patch
    public enum CommandSelection {}

    // Source: Paper 26.2, DedicatedServer.java.patch
    public native void performPrefixedCommand(CommandSourceStack source, String command);
}
