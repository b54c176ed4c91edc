import java.util.Scanner;

class Main {
  static int lo = 99;
  static int hi = 0;
  static double sum = 0;

  static void record(int s) {
    if (s < lo) lo = s;
    if (s > hi) hi = s;
    sum += s;
  }

  public static void main(String[] args) {
    Scanner s = new Scanner(System.in);
    int n = -1;
    while (n < 1 || n > 10) {
      System.out.print("How many scores? ");
      n = s.nextInt();
    }
    for (int x = 0; x < n; x++) {
      System.out.print("Score: ");
      record(s.nextInt());
    }
    double m = sum / n;
    System.out.println("Lowest: " + lo + "\nHighest: " + hi);
    System.out.printf("Mean: %.2f\nLetter: %s\n", m, m < 60 ? "F" : m < 70 ? "D" : m < 80 ? "C" : m < 90 ? "B" : "A");
  }
}
