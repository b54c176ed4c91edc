import java.util.Scanner;
import java.util.stream.IntStream;

public class Main {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int[] list;
        do {
            System.out.print("How many scores? ");
            int count = s.nextInt();
            list = new int[Math.max(count, 0)];
        } while (count < 1 || count > 10);
        for (int i = 0; i < list.length; i++) {
            System.out.print("Score: ");
            list[i] = s.nextInt();
        }
        double mean = IntStream.of(list).average().getAsDouble();
        System.out.println("Lowest: " + IntStream.of(list).min().getAsInt());
        System.out.println("Highest: " + IntStream.of(list).max().getAsInt());
        System.out.printf("Mean: %.2f\n", mean);
        System.out.println("Letter: " + "FDCBAA".charAt(Math.max(0, (int) mean / 10 - 5)));
    }
}
