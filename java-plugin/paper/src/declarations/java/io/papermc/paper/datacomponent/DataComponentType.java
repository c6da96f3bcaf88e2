package io.papermc.paper.datacomponent;

public interface DataComponentType {
    interface Valued<T> extends DataComponentType {}
}
