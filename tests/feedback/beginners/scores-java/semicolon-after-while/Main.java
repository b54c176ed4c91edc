import java.util.Scanner;

public class Main
{
    public static void main(String[] args)
    {
        Scanner scan = new Scanner(System.in);
        int num = 0, min = 100, max = 0, sum = 0;
        while (num < 1 || num > 10);
        {
            System.out.print("How many scores? ");
            num = scan.nextInt();
        }
        for (int x = 1; x <= num; x++)
        {
            System.out.print("Score: ");
            int s = scan.nextInt();
            min = Math.min(min, s);
            max = Math.max(max, s);
            sum += s;
        }
        double avg = sum / (double) num;
        char g = 'F';
        if (avg >= 60) g = 'D';
        if (avg >= 70) g = 'C';
        if (avg >= 80) g = 'B';
        if (avg >= 90) g = 'A';
        System.out.println("Lowest: " + min + "\nHighest: " + max);
        System.out.printf("Mean: %.2f\nLetter: %c\n", avg, g);
    }
}
