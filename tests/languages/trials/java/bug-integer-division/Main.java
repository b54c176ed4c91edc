import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int count = 0;
        int sum = 0;
        int lowest = 100;
        int highest = 0;
        while (count < 1 || count > 10) {
            System.out.print("How many scores? ");
            count = input.nextInt();
        }
        for (int i = 1; i <= count; i++) {
            System.out.print("Score: ");
            int score = input.nextInt();
            sum += score;
            if (score < lowest) lowest = score;
            if (score > highest) highest = score;
        }
        double mean = sum / count;
        System.out.println("Lowest: " + lowest);
        System.out.println("Highest: " + highest);
        System.out.printf("Mean: %.2f\n", mean);
        if (mean >= 90) System.out.println("Letter: A");
        else if (mean >= 80) System.out.println("Letter: B");
        else if (mean >= 70) System.out.println("Letter: C");
        else if (mean >= 60) System.out.println("Letter: D");
        else System.out.println("Letter: F");
    }
}
