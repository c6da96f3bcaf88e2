package madang.bridge;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import madang.bridge.Roster.Visit;

/** Who sees which screen. Only {@link #isShownTo} may be called off the thread that ticks. */
final class Screens<P> {
    private final Platform<P> platform;
    private final Failures failures;
    private final Map<Visit<P>, Shown> shown = new ConcurrentHashMap<>();

    Screens(Platform<P> platform, Failures failures) {
        this.platform = platform;
        this.failures = failures;
    }

    boolean isShownTo(Visit<P> visit) {
        return shown.containsKey(visit);
    }

    void show(Visit<P> visit, Wall wall) {
        hide(visit);
        shown.put(visit, new Shown(platform.showScreen(visit.player(), wall)));
    }

    void paint(Visit<P> visit, int tile, int x, int y, int width, int height, byte[] colors) {
        Shown current = shown.get(visit);
        if (current != null) {
            current.screen.paint(tile, x, y, width, height, colors);
        }
    }

    void catchClicksAround(Visit<P> visit, double x, double y, double z) {
        Shown current = shown.get(visit);
        if (current != null) {
            current.release();
            current.screen.addCatcher(x, y - Screen.CATCHER_SIZE / 2, z);
            current.catching = true;
        }
    }

    void releaseClicks(Visit<P> visit) {
        Shown current = shown.get(visit);
        if (current != null) {
            current.release();
        }
    }

    void hide(Visit<P> visit) {
        Shown current = shown.remove(visit);
        try {
            if (current != null) {
                current.release();
                current.screen.hide();
            }
        } catch (RuntimeException | LinkageError e) {
            failures.report("hide a screen", e);
        }
    }

    void hideWhere(Predicate<Visit<P>> viewer) {
        List.copyOf(shown.keySet()).stream().filter(viewer).forEach(this::hide);
    }

    private static final class Shown {
        final Screen screen;
        boolean catching;

        Shown(Screen screen) {
            this.screen = screen;
        }

        void release() {
            if (catching) {
                catching = false;
                screen.removeCatcher();
            }
        }
    }
}
