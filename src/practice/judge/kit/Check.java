import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/**
 * Runs a Java solution on the cases in test/, with JDK 11 or later: java Check.java Main.java
 *
 * <p>It exits with 0 if all pass, 1 at the first that fails, and 2 if it cannot run them.
 */
public class Check {
  private static final Map<String, String> SETTINGS = new HashMap<>();
  private static final Path KIT =
      Path.of(System.getProperty("jdk.launcher.sourcefile", "Check.java")).toAbsolutePath().getParent();

  public static void main(String[] arguments) throws Exception {
    for (String line : linesOf(KIT.resolve("tools/settings.txt"))) {
      String[] setting = line.split("=", 2);
      SETTINGS.put(setting[0], setting[1]);
    }
    Path folder = Files.createTempDirectory("check");
    int status;
    try {
      status = checkAll(arguments, folder);
    } finally {
      List<Path> made = filesBelow(folder, "");
      Collections.reverse(made);
      for (Path path : made) path.toFile().delete();
    }
    System.exit(status);
  }

  private static int checkAll(String[] arguments, Path folder) throws Exception {
    if (arguments.length != 1) return say(2, "usage", "java Check.java Main.java");
    Path file = Path.of(arguments[0]);
    if (!Files.isRegularFile(file)) return say(2, "no-file", file);
    List<Path> cases = filesBelow(KIT.resolve("test"), ".in");
    if (cases.isEmpty()) return say(2, "no-file", "test/*.in");

    String source = String.join("\n", linesOf(file));
    boolean mayBeFunction =
        !SETTINGS.get("signature").equals("program") && !source.contains("System.in");
    if (!compile(source, mayBeFunction, folder)) return say(1, "compile-error");
    String owner = mayBeFunction ? classWith("solution", folder) : null;
    String main = owner != null ? "AccrueDriver" : classWith("main", folder);
    if (main == null) return say(1, "nothing-to-call");

    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<String> command =
        new ArrayList<>(List.of(java, "-Xss64m", "-DONLINE_JUDGE=1", "-cp", folder.toString(), main));
    if (owner != null) command.add(owner);
    for (Path input : cases) {
      if (check(command, input, folder.resolve("output.txt")) != 0) return 1;
    }
    return say(0, "passed", cases.size());
  }

  /** Compiles a copy that has the name of its public class, as javac demands. */
  private static boolean compile(String source, boolean withDriver, Path folder) throws IOException {
    Matcher name = Pattern.compile("(?m)^public\\s+(?:final\\s+)?class\\s+([\\w$]+)").matcher(source);
    Matcher indented = Pattern.compile("public\\s+(?:final\\s+)?class\\s+([\\w$]+)").matcher(source);
    String stem = name.find() ? name.group(1) : indented.find() ? indented.group(1) : "Main";
    Path copy = Files.writeString(folder.resolve(stem + ".java"), source);
    List<String> words =
        new ArrayList<>(List.of("-encoding", "UTF-8", "-nowarn", "-d", folder.toString(), copy.toString()));
    if (withDriver) words.add(KIT.resolve("tools/AccrueDriver.java").toString());
    return ToolProvider.getSystemJavaCompiler().run(null, null, null, words.toArray(new String[0])) == 0;
  }

  private static String classWith(String method, Path folder) throws Exception {
    try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      for (Path file : filesBelow(folder, ".class")) {
        String name = folder.relativize(file).toString().replaceAll("\\.class$", "").replaceAll("[/\\\\]", ".");
        for (Method declared : Class.forName(name, false, loader).getDeclaredMethods()) {
          if (declared.getName().equals(method) && !name.equals("AccrueDriver")) return name;
        }
      }
    }
    return null;
  }

  private static int check(List<String> command, Path input, Path output) throws Exception {
    // The clock is all there is to go by here, so starting a process gets a second more.
    long seconds = Math.round(2 * Double.parseDouble(SETTINGS.get("seconds")) + 2);
    Process process =
        new ProcessBuilder(command)
            .redirectInput(input.toFile())
            .redirectOutput(output.toFile())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    String name = input.getFileName().toString();
    if (!process.waitFor(seconds, TimeUnit.SECONDS)) {
      process.destroyForcibly().waitFor();
      return say(1, "time-limit", name, seconds);
    }
    List<String> expected = linesOf(input.resolveSibling(name.replaceAll("in$", "out")));
    List<String> printed = linesOf(output);
    if (process.exitValue() == 0 && printed.equals(expected)) return 0;

    int same = 0;
    while (same < Math.min(printed.size(), expected.size()) && printed.get(same).equals(expected.get(same))) {
      same++;
    }
    if (process.exitValue() != 0) {
      say(1, "crash", name, process.exitValue());
    } else {
      say(1, "wrong-answer", name, same + 1);
    }
    show("input", linesOf(input), 0);
    show("expected", expected, same);
    show("printed", printed, same);
    return 1;
  }

  /** As a judge compares them: white space at the ends of lines and of the text does not count. */
  private static List<String> linesOf(Path file) throws IOException {
    try (InputStream bytes = Files.newInputStream(file)) {
      String text = new String(bytes.readNBytes(1 << 26), StandardCharsets.UTF_8).replace("\ufeff", "");
      return text.stripTrailing().lines().map(String::stripTrailing).collect(Collectors.toList());
    }
  }

  private static List<Path> filesBelow(Path folder, String ending) throws IOException {
    if (!Files.isDirectory(folder)) return List.of();
    try (Stream<Path> paths = Files.walk(folder)) {
      return paths.filter(path -> path.toString().endsWith(ending)).sorted().collect(Collectors.toList());
    }
  }

  private static void show(String key, List<String> lines, int around) {
    say(0, key);
    lines.stream()
        .skip(Math.max(around - 5, 0))
        .limit(12)
        .forEach(line -> System.out.println("    " + line.substring(0, Math.min(line.length(), 160))));
  }

  /** Prints a message, and returns the status. */
  private static int say(int status, String key, Object... values) {
    String text = SETTINGS.get(key);
    for (int i = values.length - 1; i >= 0; i--) text = text.replace("{" + i + "}", values[i].toString());
    System.out.println(text);
    return status;
  }
}
