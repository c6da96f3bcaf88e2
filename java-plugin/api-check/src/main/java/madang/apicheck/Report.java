package madang.apicheck;

import java.lang.constant.ClassDesc;
import java.util.SortedSet;
import java.util.TreeSet;

/** What is wrong, one line each, with no line twice. */
final class Report {
    private final SortedSet<String> lines = new TreeSet<>();

    static String name(ClassDesc type) {
        return type.packageName() + "." + type.displayName();
    }

    void add(ClassDesc type, String problem) {
        lines.add(name(type) + " " + problem);
    }

    void add(ClassDesc owner, String member, String problem) {
        lines.add(name(owner) + "." + member + " " + problem);
    }

    SortedSet<String> lines() {
        return lines;
    }
}
