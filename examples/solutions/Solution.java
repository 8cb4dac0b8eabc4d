// A solution of the tromino problem with one deliberate mistake, for the tutorial.

import java.util.Arrays;

class Solution {
  public int solution(int n) {
    long p = 1_000_000_007;
    long[] a = Arrays.copyOf(new long[] {1, 1, 3, 10, 23, 62}, n + 6);
    for (int i = 6; i <= n; i++) {
      long sum = a[i - 1] + 2 * a[i - 2] % p + 6 * a[i - 3] % p + a[i - 4] - a[i - 6];
      a[i] = sum % p;
    }
    return (int) a[n];
  }
}
