import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("How many scores? ");
        int n = in.nextInt();
        while (n < 1 || n > 10) {
            System.out.print("How many scores? ");
        }
        IntSummaryStatistics st = new IntSummaryStatistics();
        for (int i = 0; i < n; i++) {
            System.out.print("Score: ");
            st.accept(in.nextInt());
        }
        System.out.printf("Lowest: %d%nHighest: %d%nMean: %.2f%n", st.getMin(), st.getMax(), st.getAverage());
        System.out.println("Letter: " + "FFFFFFDCBAA".charAt((int) st.getAverage() / 10));
    }
}
