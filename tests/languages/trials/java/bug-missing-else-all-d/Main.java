import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner myScanner = new Scanner(System.in);
        // ask for the amount
        System.out.print("How many scores? ");
        int amount = myScanner.nextInt();
        while (amount < 1 || amount > 10) {
            System.out.print("How many scores? ");
            amount = myScanner.nextInt();
        }
        // read the scores
        int counter = 0, small = 1000, large = 0;
        float total = 0;
        while (counter < amount) {
            System.out.print("Score: ");
            int number = myScanner.nextInt();
            if (number < small) small = number;
            if (number > large) large = number;
            total = total + number;
            counter++;
        }
        // work out the letter
        float average = total / amount;
        String letter = "F";
        if (average >= 90) letter = "A";
        if (average >= 80) letter = "B";
        if (average >= 70) letter = "C";
        if (average >= 60) letter = "D";
        System.out.println("Lowest: " + small);
        System.out.println("Highest: " + large);
        System.out.printf("Mean: %.2f\n", average);
        System.out.println("Letter: " + letter);
    }
}
