package madang.minecraft;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** No jar of the game can be had to check the declarations against, so each must say what it rests on. */
class DeclarationSourcesTest {
    /** A project, a version or commit, and a file; or a plain admission. */
    private static final Pattern CITATION =
            Pattern.compile("// (Source: .*\\d.*, \\S+\\.(java|patch|kt)|Unconfirmed: .+)");

    @Test
    void everyTypeAndMemberNamesItsSource() throws IOException {
        for (String folder : System.getProperty("madang.declarations").split(File.pathSeparator, -1)) {
            try (Stream<Path> tree = Files.walk(Path.of(folder))) {
                List<Path> files = tree.filter(Files::isRegularFile).toList();
                assertTrue(files.size() > 1);
                assertEquals(List.of(), uncited(files));
            }
        }
    }

    @Test
    void aMemberWithoutOneIsNamed(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("Api.java"), """
                // Source: Paper 26.2, CraftPlayer.java
                interface Api {
                    // Unconfirmed: no open source calls it.
                    void admitted();
                    // Source: memory
                    void guessed();
                }
                """);
        assertEquals(List.of("void guessed();"), uncited(List.of(file)));
    }

    private static List<String> uncited(List<Path> files) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        List<String> uncited = new ArrayList<>();
        try (StandardJavaFileManager sources = compiler.getStandardFileManager(null, null, UTF_8)) {
            var task = (JavacTask)
                    compiler.getTask(null, sources, null, null, null, sources.getJavaFileObjectsFromPaths(files));
            for (CompilationUnitTree unit : task.parse()) {
                List<String> lines = unit.getSourceFile()
                        .getCharContent(false)
                        .toString()
                        .lines()
                        .map(String::strip)
                        .toList();
                unit.getTypeDecls().stream()
                        .flatMap(DeclarationSourcesTest::withMembers)
                        .map(declaration ->
                                Trees.instance(task).getSourcePositions().getStartPosition(unit, declaration))
                        .map(position -> (int) unit.getLineMap().getLineNumber(position) - 1)
                        .filter(line -> line == 0
                                || !CITATION.matcher(lines.get(line - 1)).matches())
                        .forEach(line -> uncited.add(lines.get(line)));
            }
        }
        return uncited;
    }

    /** A record's components belong to its own line. */
    private static Stream<Tree> withMembers(Tree declaration) {
        Stream<Tree> members = declaration instanceof ClassTree type && type.getKind() != Tree.Kind.RECORD
                ? type.getMembers().stream().flatMap(DeclarationSourcesTest::withMembers)
                : Stream.empty();
        return Stream.concat(Stream.of(declaration), members);
    }
}
