import java.util.Scanner;
import java.util.stream.IntStream;

public class Main {
    public static void main(String[] args) {
        Scanner term = new Scanner(System.in);
        int size;
        boolean accepted;
        do {
            System.out.print("Scores to average: ");
            size = term.nextInt();
            accepted = size > 1 && size <= 10;
            if (!accepted) System.out.println("Out of range!");
        } while (!accepted);
        int[] all = new int[size];
        for (int i = 0; i < all.length; i++) {
            System.out.print("> ");
            all[i] = term.nextInt();
        }
        double avg = IntStream.of(all).average().orElse(0);
        int tier = Math.max(0, Math.min(4, (int) avg / 10 - 5));
        System.out.println("Low.....: " + IntStream.of(all).min().getAsInt());
        System.out.println("High....: " + IntStream.of(all).max().getAsInt());
        System.out.printf("Average.: %.2f%n", avg);
        System.out.println("Grade...: " + "FDCBA".substring(tier, tier + 1));
    }
}
