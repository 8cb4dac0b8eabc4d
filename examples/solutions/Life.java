// A solution of the life problem with one deliberate mistake, for the tutorial.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Life {
  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    String[] size = in.readLine().split(" "), rule = in.readLine().split(" ");
    int n = Integer.parseInt(size[0]), m = Integer.parseInt(size[1]), t = Integer.parseInt(size[2]);
    int k = Integer.parseInt(rule[0]), a = Integer.parseInt(rule[1]), b = Integer.parseInt(rule[2]);
    char[][] board = new char[n][];
    for (int r = 0; r < n; r++) board[r] = in.readLine().toCharArray();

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
