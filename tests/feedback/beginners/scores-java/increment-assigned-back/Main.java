import java.util.Arrays;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        int count;
        do {
            System.out.print("How many scores? ");
            count = keyboard.nextInt();
        } while (count <= 0 || count > 10);
        int[] scores = new int[count];
        for (int k = 0; k < count; k++) {
            System.out.print("Score: ");
            scores[k] = keyboard.nextInt();
        }
        double total = 0;
        int i = 0;
        while (i < count) {
            total += scores[i];
            i = i++;
        }
        Arrays.sort(scores);
        double m = total / count;
        System.out.println("Lowest: " + scores[0]);
        System.out.println("Highest: " + scores[count - 1]);
        System.out.printf("Mean: %.2f\n", m);
        System.out.println("Letter: " + (m >= 90 ? "A" : m >= 80 ? "B" : m >= 70 ? "C" : m >= 60 ? "D" : "F"));
    }
}
