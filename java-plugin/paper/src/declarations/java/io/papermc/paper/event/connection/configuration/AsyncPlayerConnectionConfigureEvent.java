package io.papermc.paper.event.connection.configuration;

import io.papermc.paper.connection.PlayerConfigurationConnection;

public class AsyncPlayerConnectionConfigureEvent {
    public native PlayerConfigurationConnection getConnection();
}
