package org.example;

import java.util.IntSummaryStatistics;
import java.util.Scanner;
import java.util.stream.IntStream;

public class Main {
    private static final Scanner IN = new Scanner(System.in);

    private static int ask(String prompt) {
        System.out.print(prompt);
        return IN.nextInt();
    }

    public static void main(String[] args) {
        int n = ask("count> ");
        while (n < 1 || n > 10) n = ask("count> ");
        IntSummaryStatistics st = IntStream.range(0, n).map(i -> ask("score> ")).summaryStatistics();
        long band = IntStream.of(60, 70, 80, 90).filter(c -> st.getAverage() >= c).count();
        System.out.printf("min=%d max=%d mean=%.2f letter=%c%n",
                st.getMin(), st.getMax(), st.getAverage(), "FDCBA".charAt((int) band));
    }
}
