import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Scanner;
import java.util.TreeSet;

public class Main {
    public static void main(String[] args) {
        Scanner stdin = new Scanner(System.in);
        TreeSet<Integer> ordered = new TreeSet<>();
        System.out.print("Please input how many scores: ");
        int qty = stdin.nextInt();
        for (; qty < 1 || qty > 10; qty = stdin.nextInt()) {
            System.out.print("Not valid, please input again: ");
        }
        System.out.println("Please input the scores, one on each line.");
        int sum = 0;
        for (int i = 0; i < qty; ++i) {
            int s = stdin.nextInt();
            ordered.add(s);
            sum += s;
        }
        BigDecimal mean = new BigDecimal(sum).divide(new BigDecimal(qty), 2, RoundingMode.HALF_UP);
        int w = mean.intValue();
        String letter = w < 60 ? "F" : w < 70 ? "D" : w < 80 ? "C" : w < 90 ? "B" : "A";
        System.out.println("Lowest: " + ordered.first() + " | Highest: " + ordered.last()
                + " | Mean: " + mean + " | Letter: " + letter);
    }
}
