package madang.apicheck;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.SortedSet;

/** {@code ApiCheck SHIM DECLARATIONS API}, each a class path: lists what would not link, and exits 1 if anything. */
public final class ApiCheck {
    private ApiCheck() {}

    public static void main(String[] args) {
        try {
            Classes shim = read(args[0]);
            SortedSet<String> problems = Linkage.problems(shim, read(args[1]), read(args[2]));
            if (problems.isEmpty()) {
                System.out.println("Everything that " + shim.all().size() + " classes name is there, as declared.");
                return;
            }
            problems.forEach(System.err::println);
        } catch (IOException e) {
            System.err.println("Cannot read the classes: " + e.getMessage());
        }
        System.exit(1);
    }

    static Classes read(String classPath) throws IOException {
        return Classes.read(
                Arrays.stream(classPath.split(File.pathSeparator)).map(Path::of).toList());
    }
}
