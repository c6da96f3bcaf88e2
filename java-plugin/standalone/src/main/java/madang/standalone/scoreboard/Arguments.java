package madang.standalone.scoreboard;

import java.io.IOException;
import java.util.List;
import net.kyori.adventure.nbt.BinaryTag;
import net.kyori.adventure.text.Component;
import net.minestom.server.MinecraftServer;
import net.minestom.server.adventure.MinestomAdventure;
import net.minestom.server.codec.Codec;
import net.minestom.server.codec.Transcoder;
import net.minestom.server.command.CommandSender;
import net.minestom.server.entity.Player;
import net.minestom.server.registry.RegistryTranscoder;

/** The words after a subcommand, read from left to right. */
final class Arguments {
    private final Scoreboard scoreboard;
    private final CommandSender sender;
    private String rest;

    Arguments(Scoreboard scoreboard, CommandSender sender, String words) {
        this.scoreboard = scoreboard;
        this.sender = sender;
        rest = words.strip();
    }

    static List<String> onlineNames() {
        return MinecraftServer.getConnectionManager().getOnlinePlayers().stream()
                .map(Player::getUsername)
                .toList();
    }

    boolean hasMore() {
        return !rest.isEmpty();
    }

    String word() throws Refusal {
        if (!hasMore()) {
            throw Reply.INCOMPLETE.refusal();
        }
        String[] parts = rest.split(" +", 2);
        rest = parts.length == 2 ? parts[1] : "";
        return parts[0];
    }

    String newName() throws Refusal {
        String name = word();
        if (!name.matches("[\\w.+-]+")) {
            throw Reply.BAD_NAME.refusal();
        }
        return name;
    }

    Objective objective() throws Refusal {
        String name = word();
        Objective objective = scoreboard.find(name);
        if (objective == null) {
            throw Reply.UNKNOWN_OBJECTIVE.refusal(name);
        }
        return objective;
    }

    Slot slot() throws Refusal {
        String name = word();
        for (Slot slot : Slot.values()) {
            if (slot.toString().equals(name)) {
                return slot;
            }
        }
        throw Reply.UNKNOWN_SLOT.refusal(name);
    }

    /** At least one. */
    List<String> holders() throws Refusal {
        String word = word();
        List<String> holders = switch (word) {
            case "*" -> scoreboard.holders();
            case "@a" -> onlineNames();
            case "@s" -> sender instanceof Player player ? List.of(player.getUsername()) : List.of();
            case String selector when selector.startsWith("@") -> throw Reply.UNKNOWN_SELECTOR.refusal(selector);
            default -> List.of(word);
        };
        if (holders.isEmpty()) {
            throw Reply.NOBODY.refusal();
        }
        return holders;
    }

    String holder() throws Refusal {
        if (rest.matches("(@a|\\*)( .*)?")) {
            throw Reply.TOO_MANY.refusal();
        }
        return holders().getFirst();
    }

    int number(int least) throws Refusal {
        String word = word();
        try {
            int number = Integer.parseInt(word);
            if (number < least) {
                throw Reply.TOO_LOW.refusal(least, number);
            }
            return number;
        } catch (NumberFormatException e) {
            throw Reply.BAD_NUMBER.refusal(word);
        }
    }

    /** The rest of the line, as a text component in SNBT. */
    Component title() throws Refusal {
        String snbt = rest;
        rest = "";
        try {
            BinaryTag tag = MinestomAdventure.tagStringIO().asTag(snbt);
            return Codec.COMPONENT
                    .decode(new RegistryTranscoder<>(Transcoder.NBT, MinecraftServer.process()), tag)
                    .orElseThrow();
        } catch (IOException | RuntimeException e) {
            throw Reply.BAD_TITLE.refusal(snbt);
        }
    }
}
