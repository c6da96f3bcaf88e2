package madang.bridge;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import madang.bridge.Roster.Visit;

/** Each player's sidebar. A client has one place for one, and Madang takes it only while nothing else wants it. */
final class Sidebars<P> {
    private final Platform<P> platform;
    private final Failures failures;
    private final Map<Visit<P>, Shown> shown = new HashMap<>();

    Sidebars(Platform<P> platform, Failures failures) {
        this.platform = platform;
        this.failures = failures;
    }

    void show(Visit<P> visit, String titleJson, Map<String, Integer> scores) {
        boolean isFree = platform.isSidebarFree(visit.player());
        Shown last = shown.get(visit);
        if (isFree && last != null && last.titleJson.equals(titleJson) && last.scores.equals(scores)) {
            return;
        }
        hide(visit);
        if (isFree) {
            shown.put(visit, new Shown(platform.showSidebar(visit.player(), titleJson, scores), titleJson, scores));
        }
    }

    void hide(Visit<P> visit) {
        Shown last = shown.remove(visit);
        try {
            if (last != null) {
                last.sidebar.hide();
            }
        } catch (RuntimeException | LinkageError e) {
            failures.report("hide a sidebar", e);
        }
    }

    void hideWhere(Predicate<Visit<P>> viewer) {
        List.copyOf(shown.keySet()).stream().filter(viewer).forEach(this::hide);
    }

    private record Shown(Sidebar sidebar, String titleJson, Map<String, Integer> scores) {}
}
