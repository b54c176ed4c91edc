package grader$;

import java.io.*;
import java.text.*;
import java.util.*;
import java.util.stream.*;

/** Does what first programs do. The classes that it loads go into an archive that loads at once. */
final class Usual {
    public static void main(String[] arguments) throws IOException {
        Scanner in = new Scanner(new ByteArrayInputStream("1 2.5 word\nline\n".getBytes()));
        in.hasNextInt();
        int whole = in.nextInt() + Fixed.newRandom().nextInt(2) + Integer.parseInt(" 1".trim());
        double part = in.nextDouble() + Double.parseDouble("0.5");
        String text = in.next() + in.nextLine() + in.hasNextLine() + part;
        new BufferedReader(new InputStreamReader(System.in)).readLine();
        System.out.printf("%d %.2f %-5s %c %,d%n", whole, part, text, 'a', 1000);
        System.out.println(new DecimalFormat("0.00").format(part) + text.split("\\s+")[0]);
        System.out.println(new java.math.BigDecimal(part).setScale(2, java.math.RoundingMode.UP));
        List<Integer> numbers = new ArrayList<>(Arrays.asList(2, 1));
        numbers.sort(Comparator.comparing(number -> -number));
        Collections.sort(new LinkedList<>(numbers));
        System.out.println(numbers.stream().map(String::valueOf).collect(Collectors.joining()));
        System.out.println(numbers.stream().mapToInt(Integer::intValue).average());
        int[] array = {2, 1};
        Arrays.sort(array);
        System.out.println(IntStream.of(array).summaryStatistics() + Arrays.toString(array));
        System.out.println(new TreeMap<>(new HashMap<>(Map.of(1, 2))) + "" + new TreeSet<>(numbers));
        try (PrintWriter file = new PrintWriter(new FileWriter("/dev/null"))) {
            file.println(new Scanner(new File("/dev/null")).hasNext());
        }
    }
}
