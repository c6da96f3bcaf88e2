package net.minecraft.world.level.saveddata.maps;

public class MapItemSavedData {
    @SuppressWarnings("ArrayRecordComponent")
    public record MapPatch(int x, int y, int width, int height, byte[] colors) {}
}
