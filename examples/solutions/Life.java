// A solution of the life problem with one deliberate mistake, for the tutorial.

import java.util.Scanner;

public class Life {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt(), m = in.nextInt(), t = in.nextInt();
    int k = in.nextInt(), a = in.nextInt(), b = in.nextInt();
    char[][] board = new char[n][];
    for (int r = 0; r < n; r++) board[r] = in.next().toCharArray();

    int[][] s = new int[n + 1][m + 1];
    while (t-- > 0) {
      for (int r = 1; r <= n; r++) {
        for (int c = 1; c <= m; c++) {
          int alive = board[r - 1][c - 1] == '*' ? 1 : 0;
          s[r][c] = s[r - 1][c] + s[r][c - 1] - s[r - 1][c - 1] + alive;
        }
      }
      for (int r = 1; r <= n; r++) {
        for (int c = 1; c <= m; c++) {
          int top = Math.max(r - k, 1), bottom = Math.min(r + k, n);
          int left = Math.max(c - k, 1), right = Math.min(c + k, m);
          int count = s[bottom][right] - s[top - 1][right] - s[bottom][left - 1];
          boolean alive = board[r - 1][c - 1] == '*';
          if (alive) count--;
          board[r - 1][c - 1] = (alive ? a <= count : a < count) && count <= b ? '*' : '.';
        }
      }
    }
    for (char[] row : board) System.out.println(row);
  }
}
