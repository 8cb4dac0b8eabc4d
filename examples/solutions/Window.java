// A solution of the problem `window`, with a bug for `accrue practice stress` to find.

import java.util.Scanner;

public class Window {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt(), k = in.nextInt(), best = 0;
    int[] totals = new int[n + 1];
    for (int i = 1; i <= n; i++) totals[i] = totals[i - 1] + in.nextInt();
    for (int i = k; i <= n; i++) best = Math.max(best, totals[i] - totals[i - k]);
    System.out.println(best);
  }
}
