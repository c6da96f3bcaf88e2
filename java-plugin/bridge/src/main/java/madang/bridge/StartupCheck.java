package madang.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Which features this game or server can run. A shim is compiled against declarations of our own, so it resolves every
 * outside reference of its jar before it uses any. Safe on any thread.
 */
public final class StartupCheck {
    private static final String LIST = "/madang/references.txt";

    private final BiConsumer<LogLevel, String> log;
    private final Set<Feature> off = ConcurrentHashMap.newKeySet();

    private StartupCheck(BiConsumer<LogLevel, String> log) {
        this.log = log;
    }

    /**
     * Checks the jar that holds {@code host}, and logs one line that names whatever is missing. It never throws.
     *
     * @param features what is lost with a class, by the start of its full name. The longest match counts, and with none
     *     it is {@link Feature#MADANG}.
     * @param wanted the features whose classes are checked: a dedicated server must not load a client's
     */
    public static StartupCheck run(
            Class<?> host, Map<String, Feature> features, Predicate<Feature> wanted, BiConsumer<LogLevel, String> log) {
        StartupCheck check = new StartupCheck(log);
        try {
            check.resolve(host, features, wanted);
        } catch (IOException | RuntimeException e) {
            check.fail(Feature.MADANG, "this jar cannot check itself (" + e + "). Download it again.");
        }
        return check;
    }

    /** Whether nothing that it needs has been found wanting. */
    public boolean works(Feature feature) {
        return !off.contains(feature) && !off.contains(Feature.MADANG);
    }

    /** What is off, for {@link Feature#notice}. */
    public Set<Feature> off() {
        return Set.copyOf(off);
    }

    /** Notes a failure whose cause has been logged already, such as the library's. */
    public void turnOff(Feature feature) {
        off.add(feature);
    }

    /** Sets a feature up unless it is off. Whatever that throws turns it off, and is logged. */
    public void attempt(Feature feature, Runnable setUp) {
        try {
            if (works(feature)) {
                setUp.run();
            }
        } catch (RuntimeException | LinkageError e) {
            fail(feature, e.toString());
        }
    }

    private void resolve(Class<?> host, Map<String, Feature> features, Predicate<Feature> wanted) throws IOException {
        ClassLoader loader = Objects.requireNonNull(host.getClassLoader());
        Map<String, List<Reference>> byUser = read(host).stream().collect(Collectors.groupingBy(Reference::user));
        SortedSet<String> missing = new TreeSet<>();
        for (Map.Entry<String, List<Reference>> user : byUser.entrySet()) {
            Feature feature = featureOf(user.getKey(), features);
            if (wanted.test(feature) && missingFor(user.getKey(), user.getValue(), loader, missing)) {
                off.add(feature);
            }
        }
        if (!missing.isEmpty()) {
            report(
                    off,
                    "this version of the game lacks what it was built for. Look for a newer Madang, or report this "
                            + "line. Missing: " + String.join(", ", missing));
        }
    }

    /** Adds what one class lacks to {@code missing}, and returns whether it lacks anything. */
    private static boolean missingFor(String user, List<Reference> needs, ClassLoader loader, Set<String> missing) {
        List<String> faults =
                needs.stream().flatMap(need -> need.fault(loader).stream()).toList();
        if (faults.isEmpty()) {
            faults = verify(user, loader).stream().toList();
        }
        missing.addAll(faults);
        return !faults.isEmpty();
    }

    /** The verifier alone knows where a value is passed as a supertype that it has only in our declarations. */
    private static Optional<String> verify(String user, ClassLoader loader) {
        try {
            // Asking for its members links a class, without initialising it.
            var unused = Class.forName(user, false, loader).getDeclaredConstructors();
            return Optional.empty();
        } catch (ClassNotFoundException | LinkageError e) {
            return Optional.of(
                    "what " + user + " needs (" + e.toString().replaceAll("(?s)\\s+Current Frame:.*", "") + ")");
        }
    }

    private static List<Reference> read(Class<?> host) throws IOException {
        try (InputStream list = host.getResourceAsStream(LIST)) {
            if (list == null) {
                throw new FileNotFoundException(LIST);
            }
            return new String(list.readAllBytes(), UTF_8)
                    .lines()
                    .map(Reference::parse)
                    .toList();
        }
    }

    private static Feature featureOf(String user, Map<String, Feature> features) {
        return features.entrySet().stream()
                .filter(entry -> user.startsWith(entry.getKey()))
                .max(Comparator.comparingInt(entry -> entry.getKey().length()))
                .map(Map.Entry::getValue)
                .orElse(Feature.MADANG);
    }

    private void fail(Feature feature, String cause) {
        off.add(feature);
        report(Set.of(feature), cause);
    }

    private void report(Set<Feature> lost, String cause) {
        log.accept(LogLevel.ERROR, LogText.oneLine("Turned off " + Feature.inEnglish(lost) + ": " + cause));
    }
}
