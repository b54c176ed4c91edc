import java.util.Scanner;

public class Main {
    /** Reads a whole number between min and max. */
    public static int readInRange(Scanner console, String prompt, int min, int max) {
        System.out.print(prompt);
        int value = console.nextInt();
        if (value < min || value > max) {
            System.out.println(value + " is out of range.");
            return readInRange(console, prompt, min, max);
        }
        return value;
    }

    public static int findLowest(int[] a) {
        int best = a[0];
        for (int x : a) if (x < best) best = x;
        return best;
    }

    public static int findHighest(int[] a) {
        int best = a[0];
        for (int x : a) if (x > best) best = x;
        return best;
    }

    public static double findMean(int[] a) {
        double sum = 0;
        for (int x : a) sum += x;
        return sum / a.length;
    }

    public static char findLetter(double m) {
        if (m >= 90) return 'A';
        if (m < 60) return 'F';
        return (char) ('A' + 9 - (int) m / 10);
    }

    public static void main(String[] args) {
        Scanner console = new Scanner(System.in);
        int[] a = new int[readInRange(console, "How many scores are there? ", 1, 10)];
        for (int i = 0; i < a.length; i++) {
            a[i] = readInRange(console, "Score #" + (i + 1) + ": ", 0, 100);
        }
        System.out.println();
        System.out.println("Lowest score:  " + findLowest(a));
        System.out.println("Highest score: " + findHighest(a));
        System.out.printf("Mean score:    %.2f\n", findMean(a));
        System.out.println("Letter grade:  " + findLetter(findMean(a)));
    }
}
