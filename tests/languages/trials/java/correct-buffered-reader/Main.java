import java.io.*;
import java.text.DecimalFormat;

public class Main {
  public static void main(String[] args) throws IOException {
    BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
    int num;
    while (true) {
      System.out.println("Number of scores?");
      num = Integer.parseInt(br.readLine());
      if (num > 0 && num < 11) break;
      System.out.println("Try again.");
    }
    int least = 0, most = 0, all = 0;
    for (int k = 0; k < num; k++) {
      System.out.println("Next score?");
      int v = Integer.parseInt(br.readLine());
      if (k == 0 || v < least) least = v;
      if (k == 0 || v > most) most = v;
      all += v;
    }
    double avg = all * 1.0 / num;
    String g = "F";
    if (avg >= 60) g = "D";
    if (avg >= 70) g = "C";
    if (avg >= 80) g = "B";
    if (avg >= 90) g = "A";
    System.out.println("Smallest - " + least);
    System.out.println("Biggest - " + most);
    System.out.println("Average - " + new DecimalFormat("0.00").format(avg));
    System.out.println("Grade - " + g);
  }
}
