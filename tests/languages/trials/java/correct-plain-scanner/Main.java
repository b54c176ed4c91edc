import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n;
        do {
            System.out.print("How many scores? ");
            n = in.nextInt();
        } while (n < 1 || n > 10);
        int low = 100, high = 0, sum = 0;
        for (int i = 0; i < n; i++) {
            System.out.print("Score: ");
            int s = in.nextInt();
            low = Math.min(low, s);
            high = Math.max(high, s);
            sum += s;
        }
        double mean = (double) sum / n;
        char letter = 'F';
        if (mean >= 90) letter = 'A';
        else if (mean >= 80) letter = 'B';
        else if (mean >= 70) letter = 'C';
        else if (mean >= 60) letter = 'D';
        System.out.println("Lowest: " + low);
        System.out.println("Highest: " + high);
        System.out.printf("Mean: %.2f%n", mean);
        System.out.println("Letter: " + letter);
    }
}
