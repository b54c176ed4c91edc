import java.util.Scanner;

public class Main {
    static final int[] CUT = {90, 80, 70, 60, 0};
    static final String[] NAME = {"A", "B", "C", "D", "F"};

    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        System.out.println("======================");
        System.out.println("   GRADE REPORT 1.0");
        System.out.println("======================");
        int tests = -1;
        while (tests < 1 || tests > 10) {
            System.out.print("Tests taken [1..10]: ");
            tests = kb.nextInt();
        }
        int lo = 999, hi = -999;
        double pts = 0;
        for (int t = 1; t <= tests; t++) {
            System.out.printf("Test %d/%d: ", t, tests);
            int p = kb.nextInt();
            lo = p < lo ? p : lo;
            hi = p > hi ? p : hi;
            pts += p;
        }
        int row = 0;
        while (pts / tests < CUT[row]) row++;
        System.out.println("----------------------");
        System.out.printf("%-12s%10d%n", "LOWEST", lo);
        System.out.printf("%-12s%10d%n", "HIGHEST", hi);
        System.out.printf("%-12s%10.2f%n", "MEAN", pts / tests);
        System.out.printf("%-12s%10s%n", "LETTER", NAME[row]);
        System.out.println("----------------------");
    }
}
