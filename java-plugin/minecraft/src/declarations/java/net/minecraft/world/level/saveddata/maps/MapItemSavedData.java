package net.minecraft.world.level.saveddata.maps;

// Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, CraftPlayer.java
public class MapItemSavedData {
    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, CraftPlayer.java
    public static class MapPatch {
        // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, CraftPlayer.java
        public MapPatch(int x, int y, int width, int height, byte[] colors) {}
    }
}
