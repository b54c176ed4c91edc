import java.util.Arrays;
import java.util.Scanner;

public class Main {
    static final int MAX = 10;

    public static void main(String[] args) {
        int[] scores = new int[MAX];
        Scanner kbd = new Scanner(System.in);
        System.out.print("Number of scores: ");
        int used = kbd.nextInt();
        while (used < 1 || used > MAX) {
            System.out.print("Must be 1 to " + MAX + ": ");
            used = kbd.nextInt();
        }
        for (int i = 0; i < used; i++) {
            System.out.print("Score " + (i + 1) + ": ");
            scores[i] = kbd.nextInt();
        }
        Arrays.sort(scores);
        double avg = Arrays.stream(scores).sum() / (double) used;
        System.out.println("Min: " + scores[0]);
        System.out.println("Max: " + scores[MAX - 1]);
        System.out.printf("Avg: %.2f%n", avg);
        System.out.println("Grade: " + (avg >= 90 ? 'A' : avg >= 80 ? 'B' : avg >= 70 ? 'C' : avg >= 60 ? 'D' : 'F'));
    }
}
