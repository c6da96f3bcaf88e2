package madang.neoforge.fake;

import static org.junit.jupiter.api.Assertions.assertFalse;

import com.mojang.brigadier.CommandDispatcher;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import madang.minecraft.fake.FakeConnection;
import madang.minecraft.fake.FakeGame;
import madang.minecraft.fake.FakeLoader;
import madang.minecraft.fake.FakeMinecraft;
import madang.minecraft.fake.FakeServer;
import madang.neoforge.MadangMod;
import madang.neoforge.client.MadangClient;
import net.minecraft.client.KeyMapping;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.network.Connection;
import net.minecraft.network.chat.PlayerChatMessage;
import net.minecraft.network.protocol.common.custom.CustomPacketPayload;
import net.minecraft.resources.Identifier;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.damagesource.DamageSource;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.player.Player;
import net.neoforged.api.distmarker.Dist;
import net.neoforged.bus.api.BusBuilder;
import net.neoforged.bus.api.IEventBus;
import net.neoforged.fml.event.IModBusEvent;
import net.neoforged.neoforge.client.event.ClientPlayerNetworkEvent;
import net.neoforged.neoforge.client.event.ClientTickEvent;
import net.neoforged.neoforge.client.event.RegisterGuiLayersEvent;
import net.neoforged.neoforge.client.event.RegisterKeyMappingsEvent;
import net.neoforged.neoforge.client.gui.GuiLayer;
import net.neoforged.neoforge.client.gui.VanillaGuiLayers;
import net.neoforged.neoforge.common.NeoForge;
import net.neoforged.neoforge.common.extensions.ICommonPacketListener;
import net.neoforged.neoforge.event.RegisterCommandsEvent;
import net.neoforged.neoforge.event.ServerChatEvent;
import net.neoforged.neoforge.event.entity.living.LivingDamageEvent;
import net.neoforged.neoforge.event.entity.living.LivingIncomingDamageEvent;
import net.neoforged.neoforge.event.entity.player.PlayerEvent;
import net.neoforged.neoforge.event.server.ServerStartedEvent;
import net.neoforged.neoforge.event.server.ServerStoppingEvent;
import net.neoforged.neoforge.event.tick.ServerTickEvent;
import net.neoforged.neoforge.network.event.RegisterPayloadHandlersEvent;
import net.neoforged.neoforge.network.registration.PayloadRegistrar;
import net.neoforged.neoforge.server.permission.PermissionAPI;
import net.neoforged.neoforge.server.permission.events.PermissionGatherEvent;
import net.neoforged.neoforge.server.permission.nodes.PermissionNode;

/** One launch under NeoForge. It posts each event on a real bus, and each bus refuses the other's events. */
public final class FakeNeoForge implements FakeLoader {
    public final FakeGame game;
    /** One for all mods: NeoForge goes through every mod at one priority before the next, which comes to the same. */
    public final IEventBus modBus =
            BusBuilder.builder().markerType(IModBusEvent.class).build();
    /** The names of players whose client has no mod. */
    public final Set<String> vanilla = new HashSet<>();

    private final IEventBus gameBus = BusBuilder.builder()
            .classChecker(event -> assertFalse(IModBusEvent.class.isAssignableFrom(event), event.getName()))
            .build();

    private FakeNeoForge(Path configDir) {
        game = FakeGame.launch(configDir, this);
    }

    public static FakeNeoForge launch(Path configDir) {
        FakeNeoForge loader = new FakeNeoForge(configDir);
        NeoForge.EVENT_BUS = loader.gameBus;
        return loader;
    }

    public void loadServer() {
        var _ = new MadangMod(modBus, Dist.DEDICATED_SERVER);
        registerChannels();
    }

    public FakeMinecraft loadClient() {
        VanillaGuiLayers.BOSS_OVERLAY = Identifier.parse("minecraft:boss_overlay");
        FakeMinecraft minecraft = FakeMinecraft.launch();
        var _ = List.of(new MadangMod(modBus, Dist.CLIENT), new MadangClient(modBus));
        modBus.post(new RegisterKeyMappingsEvent() {
            @Override
            public void register(KeyMapping key) {
                minecraft.keys.put(key.name, key);
            }

            @Override
            public void registerCategory(KeyMapping.Category category) {}
        });
        modBus.post(new RegisterGuiLayersEvent() {
            @Override
            public void registerBelow(Identifier other, Identifier id, GuiLayer layer) {
                minecraft.screen.layers.put(other, graphics -> layer.render(graphics, null));
            }
        });
        registerChannels();
        return minecraft;
    }

    @Override
    public FakeConnection connect(FakeServer server, String name) {
        return new ServerListener(server, name, !vanilla.contains(name));
    }

    @Override
    public FakeMinecraft.Listener connectClient() {
        return new ClientListener();
    }

    @Override
    public void start(FakeServer server, CommandDispatcher<CommandSourceStack> commands) {
        gameBus.post(new RegisterCommandsEvent() {
            @Override
            public CommandDispatcher<CommandSourceStack> getDispatcher() {
                return commands;
            }
        });
        PermissionAPI.GATHERED.clear();
        gameBus.post(new PermissionGatherEvent.Nodes() {
            @Override
            public void addNodes(PermissionNode<?>... nodes) {
                PermissionAPI.GATHERED.addAll(List.of(nodes));
            }
        });
        gameBus.post(new ServerStartedEvent() {
            @Override
            public MinecraftServer getServer() {
                return server;
            }
        });
    }

    @Override
    public void tick(FakeServer server) {
        gameBus.post(new ServerTickEvent.Post());
    }

    @Override
    public void stop(FakeServer server) {
        gameBus.post(new ServerStoppingEvent());
    }

    @Override
    public void join(FakeServer server, FakeConnection connection) {
        gameBus.post(new PlayerEvent.PlayerLoggedInEvent() {
            @Override
            public Player getEntity() {
                return connection.player;
            }
        });
    }

    @Override
    public void quit(FakeServer server, FakeConnection connection) {
        gameBus.post(new PlayerEvent.PlayerLoggedOutEvent() {
            @Override
            public Player getEntity() {
                return connection.player;
            }
        });
    }

    @Override
    public boolean allowsChat(ServerPlayer sender, PlayerChatMessage message) {
        ServerChatEvent event = new ServerChatEvent() {
            @Override
            public ServerPlayer getPlayer() {
                return sender;
            }

            @Override
            public String getRawText() {
                return message.signedContent();
            }
        };
        return !gameBus.post(event).isCanceled();
    }

    @Override
    public boolean allowsDamage(ServerPlayer victim, DamageSource source) {
        LivingIncomingDamageEvent event = new LivingIncomingDamageEvent() {
            @Override
            public LivingEntity getEntity() {
                return victim;
            }

            @Override
            public DamageSource getSource() {
                return source;
            }
        };
        return !gameBus.post(event).isCanceled();
    }

    @Override
    public void damaged(ServerPlayer victim) {
        gameBus.post(new LivingDamageEvent.Post() {
            @Override
            public LivingEntity getEntity() {
                return victim;
            }
        });
    }

    @Override
    public void joinClient(FakeMinecraft.Listener listener) {
        gameBus.post(new ClientPlayerNetworkEvent.LoggingIn() {
            @Override
            public Connection getConnection() {
                return listener.getConnection();
            }
        });
    }

    @Override
    public void tickClient() {
        gameBus.post(new ClientTickEvent.Post());
    }

    private void registerChannels() {
        modBus.post(new RegisterPayloadHandlersEvent() {
            @Override
            public PayloadRegistrar registrar(String version) {
                return new FakeRegistrar(false);
            }
        });
    }

    private static final class ServerListener extends FakeConnection implements ICommonPacketListener {
        private final boolean hasMod;

        ServerListener(FakeServer server, String name, boolean hasMod) {
            super(server, name);
            this.hasMod = hasMod;
        }

        @Override
        public boolean hasChannel(CustomPacketPayload.Type<?> type) {
            return hasMod;
        }
    }

    private static final class ClientListener extends FakeMinecraft.Listener implements ICommonPacketListener {
        @Override
        public boolean hasChannel(CustomPacketPayload.Type<?> type) {
            return FakeMinecraft.current.canSend(type);
        }
    }
}
