package net.minecraft.server.network;

// Source: Paper 26.2, ServerConnectionListener.java.patch
public class ServerConnectionListener {}
