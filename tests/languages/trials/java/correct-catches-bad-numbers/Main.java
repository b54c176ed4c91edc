import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        try (Scanner scan = new Scanner(System.in)) {
            int total = 0;
            while (total == 0) {
                System.out.print("How many scores? ");
                try {
                    total = Integer.parseInt(scan.next());
                    if (total < 1 || total > 10) throw new NumberFormatException();
                } catch (NumberFormatException e) {
                    System.err.println("ERROR: expected a whole number, 1 through 10");
                    total = 0;
                }
            }
            int min = 101, max = -1, sum = 0;
            for (int left = total; left > 0; left--) {
                System.out.print("Score (" + left + " left): ");
                int score = scan.nextInt();
                if (min > score) { min = score; }
                if (max < score) { max = score; }
                sum += score;
            }
            System.out.println("Lowest: " + min);
            System.out.println("Highest: " + max);
            System.out.format("Mean: %.2f%n", (double) sum / total);
            System.out.print("Letter: ");
            switch (sum / total / 10) {
                case 10:
                case 9: System.out.println("A"); break;
                case 8: System.out.println("B"); break;
                case 7: System.out.println("C"); break;
                case 6: System.out.println("D"); break;
                default: System.out.println("F");
            }
        }
    }
}
