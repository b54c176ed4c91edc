import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int len;
        do {
            System.out.print("How many scores? ");
            len = sc.nextInt();
        } while (len <= 0 || len > 10);
        int[] data = new int[len];
        for (int i = 0; i < len; i++) {
            System.out.print("Score: ");
            data[i] = sc.nextInt();
        }
        System.out.println("Lowest: " + Stats.min(data));
        System.out.println("Highest: " + Stats.max(data));
        System.out.printf("Mean: %.2f%n", Stats.mean(data));
        System.out.println("Letter: " + Stats.letter(Stats.mean(data)));
    }
}
