package io.papermc.paper.connection;

import com.destroystokyo.paper.profile.PlayerProfile;
import net.kyori.adventure.text.Component;

public interface PlayerConfigurationConnection {
    PlayerProfile getProfile();

    void disconnect(Component reason);
}
