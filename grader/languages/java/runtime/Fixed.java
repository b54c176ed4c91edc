package grader$;

import java.time.*;
import java.util.*;
import java.util.concurrent.TimeUnit;

/** Chance and the clock, following the seed. rewriting.py puts calls of these in students' code. */
public final class Fixed {
    private static final long SEED = Long.getLong("grader.seed", 0);
    private static final long STARTED =
            (1_700_000_000 + Math.floorMod(SEED * 2654435761L, 400_000_000L)) * 1000;
    // Neighbouring seeds would give nearly the same first number, so the seed is mixed.
    private static final Random SHARED = new Random(new SplittableRandom(SEED).nextLong());
    private static long elapsed;

    public static double random() {
        return SHARED.nextDouble();
    }

    /** All of a program's generators draw from one stream, so it may make as many as it likes. */
    public static Random newRandom() {
        return new Drawing();
    }

    public static void shuffle(List<?> list) {
        Collections.shuffle(list, SHARED);
    }

    public static void shuffle(List<?> list, Random chance) {
        Collections.shuffle(list, chance);
    }

    /** A millisecond passes at each reading, so that a loop which waits on the clock ends. */
    public static synchronized long currentTimeMillis() {
        return STARTED + ++elapsed;
    }

    public static long nanoTime() {
        return (currentTimeMillis() - STARTED) * 1_000_000;
    }

    public static Clock clock() {
        return Clock.fixed(Instant.ofEpochMilli(currentTimeMillis()), ZoneOffset.UTC);
    }

    public static void sleep(long milliseconds) throws InterruptedException {
        synchronized (Fixed.class) {
            elapsed += milliseconds;
        }
        Thread.sleep(Math.min(milliseconds, 0)); // it yields, and throws what the real one would
    }

    public static void sleep(TimeUnit unit, long amount) throws InterruptedException {
        sleep(unit.toMillis(amount));
    }

    /** What `ThreadLocalRandom.current()` stands for. It has the calls with two bounds. */
    public static SplittableRandom current() {
        return new SplittableRandom(SHARED.nextLong());
    }

    private static final class Drawing extends Random {
        private final boolean isMade;
        private boolean hasOwnSeed;

        Drawing() {
            super(0);
            isMade = true;
        }

        @Override
        public synchronized void setSeed(long seed) {
            super.setSeed(seed);
            hasOwnSeed = isMade;
        }

        @Override
        protected int next(int bits) {
            return hasOwnSeed ? super.next(bits) : SHARED.nextInt() >>> (32 - bits);
        }
    }
}
