package madang.standalone;

import static java.util.stream.Collectors.joining;
import static madang.standalone.access.ListKind.BANS;
import static madang.standalone.access.ListKind.OPERATORS;
import static madang.standalone.access.ListKind.WHITELIST;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import java.util.stream.Stream;
import madang.standalone.access.Access;
import madang.standalone.access.AccessException;
import madang.standalone.access.Excerpt;
import madang.standalone.access.Identity;
import madang.standalone.access.ListKind;
import madang.standalone.access.Message;
import madang.standalone.access.Notice;
import madang.standalone.access.PlayerList;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.format.NamedTextColor;
import net.minestom.server.MinecraftServer;
import net.minestom.server.command.CommandSender;
import net.minestom.server.entity.Player;
import net.minestom.server.timer.Scheduler;

/** {@code /kick}, {@code /ban}, {@code /op}, {@code /whitelist} and their like. They run in order, off the tick. */
final class AccessCommands implements AutoCloseable {
    private static final int MOST_LISTED = 100;

    private final Admission admission;
    private final Access access;
    private final Door door;
    private final List<Form> forms;
    private final Scheduler tick = MinecraftServer.getSchedulerManager();
    private final ExecutorService worker = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().name("access").daemon().factory());

    AccessCommands(Admission admission, Door door) {
        this.admission = admission;
        this.door = door;
        access = admission.access();
        forms = List.of(
                new Form("kick", "PLAYER [REASON]", this::present, this::kick),
                new Form("ban", "PLAYER [REASON]", this::present, this::ban),
                new Form("pardon", "PLAYER", () -> listed(BANS), this::pardon),
                new Form("banlist", "", Stream::empty, _ -> describe(access.read(BANS), Message.BAN_LIST)),
                new Form("op", "PLAYER", this::present, this::op),
                new Form("deop", "PLAYER", () -> listed(OPERATORS), this::deop),
                new Form("whitelist on", "", Stream::empty, _ -> turnWhitelist(true)),
                new Form("whitelist off", "", Stream::empty, _ -> turnWhitelist(false)),
                new Form("whitelist add", "PLAYER", this::present, this::allow),
                new Form("whitelist remove", "PLAYER", () -> listed(WHITELIST), this::disallow),
                new Form("whitelist list", "", Stream::empty, _ -> describeWhitelist()));
    }

    void register() {
        for (String label : forms.stream().map(Form::label).distinct().toList()) {
            Commands.register(
                    label,
                    Commands::isOperator,
                    (sender, line) -> worker.execute(() -> run(sender, label, line)),
                    (_, line) -> complete(label, line));
        }
    }

    /** Waits for what has been typed to be saved. */
    @Override
    public void close() {
        worker.close();
    }

    private void run(CommandSender sender, String label, String line) {
        List<String> words = List.of(line.strip().split(" +", -1));
        try {
            Form form = formsOf(label)
                    .filter(candidate -> candidate.takes(words))
                    .findFirst()
                    .orElseThrow(() -> Message.USAGE.refusal(
                            formsOf(label).map(Form::usage).collect(joining(", "))));
            Notice done = form.action.run(words.subList(form.words().size(), words.size()));
            if (sender instanceof Player player) {
                Console.show(Component.text("[" + player.getUsername() + "] " + done.english()));
            }
            reply(sender, Admission.say(done, sender));
        } catch (AccessException e) {
            reply(sender, Admission.say(e.notice(), sender).color(NamedTextColor.RED));
        }
    }

    private void reply(CommandSender sender, Component reply) {
        tick.execute(() -> {
            door.enforceLists();
            Commands.tell(sender, reply);
        });
    }

    private Notice kick(List<String> arguments) throws AccessException {
        Identity target = target(arguments);
        Player player = door.admitted().stream()
                .filter(candidate -> admission.identify(candidate).is(target))
                .findFirst()
                .orElseThrow(() -> Message.NOT_HERE.refusal(target.label()));
        tick.execute(() -> player.kick(Admission.say(Message.KICKED.because(reason(arguments)), player)));
        return Message.DID_KICK.with(player.getUsername());
    }

    private Notice ban(List<String> arguments) throws AccessException {
        return add(BANS, arguments, Message.DID_BAN, Message.ALREADY_BANNED);
    }

    private Notice pardon(List<String> arguments) throws AccessException {
        return remove(BANS, arguments, Message.DID_PARDON, Message.NOT_BANNED);
    }

    private Notice op(List<String> arguments) throws AccessException {
        return add(OPERATORS, arguments, Message.DID_OP, Message.ALREADY_OPERATOR);
    }

    private Notice deop(List<String> arguments) throws AccessException {
        Identity typed = typed(arguments);
        if (access.isOperatorByFlag(typed)) {
            access.change(OPERATORS, list -> list.without(typed));
            throw Message.OPERATOR_BY_FLAG.refusal(typed.label());
        }
        return remove(OPERATORS, arguments, Message.DID_DEOP, Message.NOT_OPERATOR);
    }

    private Notice allow(List<String> arguments) throws AccessException {
        return add(WHITELIST, arguments, Message.DID_ADD, Message.ALREADY_LISTED);
    }

    private Notice disallow(List<String> arguments) throws AccessException {
        return remove(WHITELIST, arguments, Message.DID_REMOVE, Message.NOT_LISTED);
    }

    private Notice turnWhitelist(boolean on) throws AccessException {
        access.change(WHITELIST, list -> list.turned(on));
        return (on ? Message.TURNED_ON : Message.TURNED_OFF).with();
    }

    private Notice describeWhitelist() throws AccessException {
        PlayerList list = access.read(WHITELIST);
        return describe(list, list.isOn() ? Message.WHITELIST_ON : Message.WHITELIST_OFF);
    }

    private Notice add(ListKind kind, List<String> arguments, Message done, Message needless) throws AccessException {
        Identity target = target(arguments);
        if (!access.change(kind, list -> list.has(target) ? list : list.with(target, reason(arguments)))) {
            throw needless.refusal(target.label());
        }
        return done.with(target.label());
    }

    /** A name takes out the lines that show it, whoever has that name now. */
    private Notice remove(ListKind kind, List<String> arguments, Message done, Message needless)
            throws AccessException {
        Identity typed = typed(arguments);
        if (!access.change(kind, list -> list.without(typed))) {
            throw needless.refusal(typed.label());
        }
        return done.with(typed.label());
    }

    private Identity target(List<String> arguments) throws AccessException {
        return admission.resolve(typed(arguments));
    }

    private static Identity typed(List<String> arguments) throws AccessException {
        String word = arguments.getFirst();
        return Identity.parse(word).orElseThrow(() -> Message.BAD_NAME.refusal(Excerpt.of(word, 60)));
    }

    private static String reason(List<String> arguments) {
        return String.join(" ", arguments.subList(1, arguments.size()));
    }

    private static Notice describe(PlayerList list, Message heading) {
        List<Identity> players = list.players();
        String names = players.stream().limit(MOST_LISTED).map(Identity::label).collect(joining(", "));
        return heading.with(
                players.size(), players.isEmpty() ? "-" : names + (players.size() > MOST_LISTED ? ", …" : ""));
    }

    private List<String> complete(String label, String line) {
        List<String> words = List.of(line.split(" +", -1));
        List<String> before = words.subList(0, words.size() - 1);
        String begun = words.getLast().toLowerCase(Locale.ROOT);
        return formsOf(label)
                .flatMap(form -> form.after(before))
                .filter(word -> word.toLowerCase(Locale.ROOT).startsWith(begun))
                .limit(MOST_LISTED)
                .toList();
    }

    private Stream<Form> formsOf(String label) {
        return forms.stream().filter(form -> form.label().equals(label));
    }

    private Stream<Identity> present() {
        return door.admitted().stream().map(admission::identify);
    }

    private Stream<Identity> listed(ListKind kind) {
        return access.list(kind).players().stream();
    }

    private interface Action {
        Notice run(List<String> arguments) throws AccessException;
    }

    /** One way to write a command, with the players to suggest for it. */
    private record Form(String name, String parameters, Supplier<Stream<Identity>> players, Action action) {
        List<String> words() {
            return Arrays.asList(name.split(" ", -1));
        }

        String label() {
            return words().getFirst();
        }

        String usage() {
            return (name + " " + parameters).strip();
        }

        boolean takes(List<String> typed) {
            int length = words().size();
            int least = length + (parameters.isEmpty() ? 0 : 1);
            return (typed.size() == least || (typed.size() > least && parameters.endsWith("[REASON]")))
                    && isNamedBy(typed.subList(0, length));
        }

        /** What can follow those words. */
        Stream<String> after(List<String> typed) {
            if (isNamedBy(typed)) {
                return players.get().map(Identity::label);
            }
            return typed.size() == 1 ? words().stream().skip(1) : Stream.empty();
        }

        private boolean isNamedBy(List<String> typed) {
            return name.equalsIgnoreCase(String.join(" ", typed).replaceFirst("^/", ""));
        }
    }
}
