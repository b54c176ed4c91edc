package grader$;

import java.io.*;
import java.lang.reflect.*;
import java.util.Arrays;

/** Runs the first of the classes named in its first argument that has a main method. */
public final class Start {
    private static final int MOST_FRAMES = 100;
    private static final int LONGEST_MESSAGE = 600;
    private static final int FIRST_WITH_PLAIN_MAIN = 25; // from then on `void main()` will do
    // These are made beforehand, since there may be no memory left to make them when needed.
    private static final FileOutputStream ERRORS = new FileOutputStream(FileDescriptor.err);
    private static final byte[] OUT_OF_MEMORY = line("raised", "OutOfMemoryError", "", "");

    public static void main(String[] arguments) throws Exception {
        System.setIn(new LineByLine(System.in));
        String[] own = Arrays.copyOfRange(arguments, 1, arguments.length);
        ClassLoader loader = Start.class.getClassLoader();
        try {
            for (String name : arguments[0].split(",")) {
                if (!name.isEmpty() && runMain(Class.forName(name, false, loader), own)) {
                    return;
                }
            }
            report("raised", "", "No class has a `public static void main(String[] args)`", "");
        } catch (InvocationTargetException | ExceptionInInitializerError wrapped) {
            reportRaised(wrapped.getCause());
        } catch (Throwable failure) {
            reportRaised(failure);
        }
        System.exit(1);
    }

    private static boolean runMain(Class<?> type, String[] arguments) throws Exception {
        Method found = null;
        for (Method method : type.getDeclaredMethods()) {
            Class<?>[] takes = method.getParameterTypes();
            boolean usual = takes.length == 1 && takes[0] == String[].class;
            if (method.getName().equals("main") && (usual || takes.length == 0 && found == null)) {
                found = method;
            }
        }
        if (found == null) {
            return false;
        }
        boolean isStatic = Modifier.isStatic(found.getModifiers());
        boolean takesArguments = found.getParameterCount() == 1;
        if (!(isStatic && takesArguments) && Runtime.version().feature() < FIRST_WITH_PLAIN_MAIN) {
            return false;
        }
        Object owner = null;
        if (!isStatic) {
            Constructor<?> make = type.getDeclaredConstructor();
            make.setAccessible(true);
            owner = make.newInstance();
        }
        found.setAccessible(true);
        found.invoke(owner, takesArguments ? new Object[] {arguments} : new Object[0]);
        return true;
    }

    private static void reportRaised(Throwable failure) {
        if (failure instanceof ExceptionInInitializerError && failure.getCause() != null) {
            failure = failure.getCause();
        }
        if (failure instanceof OutOfMemoryError) {
            write(OUT_OF_MEMORY);
            Runtime.getRuntime().halt(1);
        }
        String message = failure.getMessage() == null ? "" : failure.getMessage();
        message = message.substring(0, Math.min(message.length(), LONGEST_MESSAGE));
        message = message.replace('\n', ' ').replace('\u001f', ' ');
        report("raised", failure.getClass().getSimpleName(), message, frames(failure));
    }

    private static String frames(Throwable traced) {
        StringBuilder frames = new StringBuilder();
        int count = 0;
        for (StackTraceElement frame : traced.getStackTrace()) {
            if (frame.getModuleName() == null && count++ < MOST_FRAMES) {
                frames.append('\u001f').append(frame.getFileName());
                frames.append(':').append(frame.getLineNumber());
            }
        }
        return frames.toString();
    }

    /** In the form that grader/languages/reports.py reads. */
    static void report(String kind, String name, String message, String frames) {
        write(line(kind, name, message, frames));
    }

    private static byte[] line(String kind, String name, String message, String frames) {
        return ("\u001e" + kind + "\u001f" + name + "\u001f" + message + frames + "\n").getBytes();
    }

    private static void write(byte[] bytes) {
        try {
            ERRORS.write(bytes);
        } catch (IOException closed) {
            // The program closed standard error, so its exit code has to tell.
        }
    }

    /**
     * Gives piped input as a terminal gives typed input. A program that makes a new Scanner for
     * each question works at its student's keyboard, and would lose all but the first line here.
     */
    private static final class LineByLine extends FilterInputStream {
        private boolean endedLine;

        LineByLine(InputStream in) {
            super(in);
        }

        /** A Reader asks once after each read, and would read on if there were more. */
        @Override
        public int available() throws IOException {
            boolean pauses = endedLine;
            endedLine = false;
            return pauses ? 0 : in.available();
        }

        @Override
        public int read(byte[] bytes, int start, int most) throws IOException {
            if (in.available() == 0) { // it may be stopped in this read
                report("read", "", "", frames(new Throwable()));
            }
            int count = 0;
            while (count < most) {
                int next = in.read();
                if (next < 0) {
                    return count == 0 ? -1 : count;
                }
                bytes[start + count++] = (byte) next;
                endedLine = next == '\n';
                if (endedLine) {
                    break;
                }
            }
            return count;
        }
    }
}
