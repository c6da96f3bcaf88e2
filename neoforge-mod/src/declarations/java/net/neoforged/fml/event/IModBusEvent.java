package net.neoforged.fml.event;

// Source: FancyModLoader e8c54b8, ModLoader.java
public interface IModBusEvent {}
