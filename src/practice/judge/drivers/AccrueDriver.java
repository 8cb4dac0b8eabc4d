import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.StreamTokenizer;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/**
 * Reads a case, calls solution(n) or solution(board, skill) of the class that its argument names,
 * and prints what it returns. A judge ignores what the function prints, so that goes to standard
 * error. Reflection reaches a class that is private or in a package.
 */
class AccrueDriver {
  @SuppressWarnings("deprecation") // The constructor for a Reader is several times as slow.
  private static final StreamTokenizer INPUT =
      new StreamTokenizer(new BufferedInputStream(System.in, 1 << 16));

  private static int next() throws IOException {
    return INPUT.nextToken() == StreamTokenizer.TT_EOF ? 0 : (int) INPUT.nval;
  }

  private static int[][] grid(int rows, int columns) throws IOException {
    int[][] grid = new int[rows][columns];
    for (int[] row : grid) {
      for (int i = 0; i < columns; i++) row[i] = next();
    }
    return grid;
  }

  public static void main(String[] arguments) throws Throwable {
    PrintStream out = System.out;
    System.setOut(System.err);
    int first = next();
    int second = next();
    Object[] given =
        second == 0 ? new Object[] {first} : new Object[] {grid(first, second), grid(next(), 6)};
    Class<?> owner = Class.forName(arguments[0]);
    for (Method method : owner.getDeclaredMethods()) {
      if (!method.getName().equals("solution")) continue;
      if (method.getParameterCount() != given.length) continue;
      method.setAccessible(true);
      try {
        out.println(method.invoke(Modifier.isStatic(method.getModifiers()) ? null : make(owner), given));
      } catch (InvocationTargetException thrown) {
        throw thrown.getCause();
      }
      return;
    }
    throw new NoSuchMethodException(
        second == 0 ? "int solution(int n)" : "int solution(int[][] board, int[][] skill)");
  }

  private static Object make(Class<?> owner) throws ReflectiveOperationException {
    java.lang.reflect.Constructor<?> constructor = owner.getDeclaredConstructor();
    constructor.setAccessible(true);
    return constructor.newInstance();
  }
}
