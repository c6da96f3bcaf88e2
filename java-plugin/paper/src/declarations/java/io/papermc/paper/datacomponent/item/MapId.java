package io.papermc.paper.datacomponent.item;

public interface MapId {
    static MapId mapId(int id) {
        return null;
    }
}
