package io.papermc.paper.connection;

public interface PlayerCommonConnection {}
