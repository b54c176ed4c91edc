// Sums up a list of scores. This is the model solution.

import java.util.Scanner;

public class Main {
    static char letter(double mean) {
        if (mean >= 90) return 'A';
        if (mean >= 80) return 'B';
        if (mean >= 70) return 'C';
        if (mean >= 60) return 'D';
        return 'F';
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int count = 0;
        while (count < 1 || count > 10) {
            System.out.print("How many scores? ");
            count = in.nextInt();
        }
        int lowest = 100, highest = 0, total = 0;
        for (int i = 0; i < count; i++) {
            System.out.print("Score: ");
            int score = in.nextInt();
            lowest = Math.min(lowest, score);
            highest = Math.max(highest, score);
            total += score;
        }
        double mean = (double) total / count;
        System.out.println("Lowest: " + lowest);
        System.out.println("Highest: " + highest);
        System.out.printf("Mean: %.2f%n", mean);
        System.out.println("Letter: " + letter(mean));
    }
}
