// A solution of the problem `remainders`, with a bug that only a large input shows.

import java.io.*;
import java.util.StringTokenizer;

public class Remainders {
  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    int m = Integer.parseInt(in.readLine().split(" ")[1]), remainder = 0;
    int[] counts = new int[m];
    counts[0] = 1;
    for (StringTokenizer words = new StringTokenizer(in.readLine()); words.hasMoreTokens(); ) {
      remainder = (remainder + Integer.parseInt(words.nextToken())) % m;
      counts[remainder]++;
    }
    long ranges = 0;
    for (int count : counts) ranges += count * (count - 1) / 2;
    System.out.println(ranges);
  }
}
