public class Stats {
    public static int min(int[] d) {
        int m = d[0];
        for (int i = 1; i < d.length; i++) m = Math.min(m, d[i]);
        return m;
    }

    public static int max(int[] d) {
        int m = d[0];
        for (int i = 1; i < d.length - 1; i++) m = Math.max(m, d[i]);
        return m;
    }

    public static double mean(int[] d) {
        return java.util.Arrays.stream(d).average().getAsDouble();
    }

    public static String letter(double m) {
        return m >= 90 ? "A" : m >= 80 ? "B" : m >= 70 ? "C" : m >= 60 ? "D" : "F";
    }
}
