package madang.fabric;

import static madang.bridge.contract.Components.plain;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.mojang.authlib.GameProfile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import madang.bridge.contract.DiscordOutage;
import madang.fabric.fake.FakeEvent;
import madang.fabric.fake.FakeFabric;
import madang.minecraft.fake.FakeServer;
import madang.minecraft.fake.FakeText;
import net.fabricmc.fabric.api.networking.v1.ServerConfigurationConnectionEvents;
import net.minecraft.network.chat.Component;
import net.minecraft.server.network.ServerConfigurationPacketListenerImpl;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LoginTest {
    @Test
    void whereALinkIsRequiredOnlyAnOperatorAndAWorldsOwnerGetInWithoutOne(@TempDir Path folder) throws Exception {
        try (DiscordOutage discord = new DiscordOutage()) {
            FakeFabric.launch(folder).write("config.toml", discord.configRequiringALink(folder));
            new MadangMod().onInitialize();
            try (FakeServer server = new FakeServer()) {
                server.singlePlayerOwner = "Owner";
                server.join("Op", "en_us", true).quit();

                assertTrue(plain(refusalsOf(server, "Alex")).contains("Discord"));
                assertEquals(List.of(), refusalsOf(server, "Op"));
                assertEquals(List.of(), refusalsOf(server, "Owner"));
            }
        }
    }

    private static List<String> refusalsOf(FakeServer server, String name) {
        List<String> refusals = new ArrayList<>();
        GameProfile profile = new GameProfile() {
            @Override
            public UUID id() {
                return new UUID(0, name.hashCode());
            }

            @Override
            public String name() {
                return name;
            }
        };
        var connection = new ServerConfigurationPacketListenerImpl() {
            @Override
            public GameProfile getOwner() {
                return profile;
            }

            @Override
            public void disconnect(Component reason) {
                refusals.add(FakeText.json(reason));
            }
        };
        FakeEvent.listeners(ServerConfigurationConnectionEvents.CONFIGURE)
                .forEach(mod -> mod.onSendConfiguration(connection, server));
        return refusals;
    }
}
