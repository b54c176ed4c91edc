import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner get = new Scanner(System.in);
        int n, i, mark, low, high;
        double total, mean;
        char letter;
        low = 100; high = 0; total = 0;
        do {
            System.out.print("How many scores? ");
            n = get.nextInt();
        } while ((n < 1) || (n > 10));
        i = 1;
        do {
            System.out.print("Score: ");
            mark = get.nextInt();
            total += mark;
            if (mark > high) high = mark;
            if (mark < low) low = mark;
            i++;
        } while (i <= n);
        mean = total / i;
        if (mean >= 90) letter = 'A'; else if (mean >= 80) letter = 'B';
        else if (mean >= 70) letter = 'C'; else if (mean >= 60) letter = 'D';
        else letter = 'F';
        System.out.printf("Lowest: %d\n", low);
        System.out.printf("Highest: %d\n", high);
        System.out.printf("Mean: %.2f\n", mean);
        System.out.printf("Letter: %c\n", letter);
    }
}
