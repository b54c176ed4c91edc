package grader$;

import java.io.OutputStream;
import java.io.PrintStream;

/**
 * Names the loop that a program never leaves, by counting turns, so that time plays no part.
 *
 * <p>Whenever the count of all turns has doubled, it reports the innermost loop that was entered
 * before the count was half that. The last report stands when the program is stopped.
 */
public final class Loop {
    private static final Thread WATCHED = Thread.currentThread();
    private static long turns;
    private static long nextReport = 4;
    private static Loop innermost;
    private static Loop reported;

    static {
        // Or the program's own lines could push the last report out.
        System.setErr(new PrintStream(OutputStream.nullOutputStream()));
    }

    private final String place;
    private final Loop outer = innermost;
    private final long entered = turns;

    private Loop(String place) {
        this.place = place;
    }

    public static void enter(String place) {
        if (Thread.currentThread() == WATCHED) {
            innermost = new Loop(place);
        }
    }

    public static void leave() {
        if (Thread.currentThread() == WATCHED) {
            if (innermost == reported) {
                report(null);
            }
            innermost = innermost.outer;
        }
    }

    public static void turn() {
        if (Thread.currentThread() == WATCHED && ++turns >= nextReport) {
            nextReport = 2 * turns;
            Loop loop = innermost;
            while (loop != null && loop.entered > turns / 2) {
                loop = loop.outer;
            }
            report(loop);
        }
    }

    private static void report(Loop loop) {
        reported = loop;
        Start.report("loop", "", "", loop == null ? "" : "\u001f" + loop.place);
    }
}
