import java.util.Scanner;

public class Main {
    static Scanner in = new Scanner(System.in);

    static int prompt(String text) {
        System.out.print(text);
        return Integer.valueOf(in.nextLine());
    }

    public static void main(String[] args) {
        int n = prompt("How many scores? ");
        while (n > 10 || n < 1) n = prompt("How many scores? ");
        int bottom = 100, top = 0, points = 0;
        for (int i = n; i > 0; i--) {
            int p = prompt("Score: ");
            points += p;
            top = Integer.max(top, p);
            bottom = Integer.min(bottom, p);
        }
        double mean = (points * 100 / n) / 100.0;
        System.out.println("Lowest: " + bottom);
        System.out.println("Highest: " + top);
        System.out.printf("Mean: %.2f%n", mean);
        System.out.println("Letter: " + "FFFFFFDCBAA".charAt(points / n / 10));
    }
}
