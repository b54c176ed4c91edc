import java.util.Scanner;

public class Scores {
    public static void main(String[] args) {
        Scanner reader = new Scanner(System.in);
        boolean good = false;
        int amount = 0;
        while (good == false) {
            System.out.print("How many scores do you want to enter? ");
            amount = reader.nextInt();
            if (amount > 10) {
                System.out.println("That is too many.");
            } else if (amount < 1) {
                System.out.println("That is not enough.");
            } else {
                good = true;
            }
        }
        System.out.print("Type a score: ");
        int worst = reader.nextInt();
        int best = worst;
        int sum = worst;
        for (int c = 2; c <= amount; c++) {
            System.out.print("Type a score: ");
            int next = reader.nextInt();
            sum = sum + next;
            worst = Math.min(next, worst);
            best = Math.max(next, best);
        }
        System.out.println("Your worst was " + worst);
        System.out.println("Your best was " + best);
        System.out.printf("Your average was %.2f\n", sum / (amount + 0.0));
        if (sum >= 90 * amount) System.out.println("You got an A!");
        else if (sum >= 80 * amount) System.out.println("You got a B!");
        else if (sum >= 70 * amount) System.out.println("You got a C!");
        else if (sum >= 60 * amount) System.out.println("You got a D!");
        else System.out.println("You got an F!");
    }
}
