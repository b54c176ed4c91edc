package grader$;

import java.io.*;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.*;
import javax.tools.*;

/**
 * Compiles one submission after another, in memory. A warm compiler is twenty times as fast as a
 * new one. No student's code runs here, and each compilation has a context of its own.
 *
 * <p>A message is a count of fields, and then each field's length and bytes. A request has the name
 * and text of each source. The reply has "class", the class, its source and its bytes, or "error",
 * FILE:LINE, the compiler's key for the message, and the message.
 */
public final class Compile {
    private static final int GAVE_UP = 3; // the exit code when it runs out of stack or memory
    private static final List<String> OPTIONS = List.of(
            "-proc:none", "-implicit:none", "-nowarn", "-Xmaxerrs", "20",
            "-XDstringConcat=inline"); // the usual way to join strings costs each run 20 ms

    public static void main(String[] arguments) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager library = compiler.getStandardFileManager(null, Locale.ROOT, null);
        DataInputStream in = new DataInputStream(new BufferedInputStream(System.in));
        DataOutputStream out = new DataOutputStream(new BufferedOutputStream(System.out));
        while (true) {
            List<JavaFileObject> sources = new ArrayList<>();
            for (int left = in.readInt(); left > 0; left -= 2) {
                sources.add(new Source(read(in), read(in)));
            }
            List<byte[]> reply = compile(compiler, library, sources);
            out.writeInt(reply.size());
            for (byte[] field : reply) {
                out.writeInt(field.length);
                out.write(field);
            }
            out.flush();
        }
    }

    private static List<byte[]> compile(
            JavaCompiler compiler, JavaFileManager library, List<JavaFileObject> sources) {
        List<byte[]> reply = new ArrayList<>();
        DiagnosticListener<JavaFileObject> listener = found -> {
            if (found.getKind() == Diagnostic.Kind.ERROR) {
                String file = found.getSource() == null ? "" : found.getSource().getName();
                add(reply, "error", file + ":" + found.getLineNumber(), found.getCode(),
                        found.getMessage(Locale.ROOT));
            }
        };
        JavaFileManager classes = new ForwardingJavaFileManager<JavaFileManager>(library) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location place, String name, JavaFileObject.Kind kind, FileObject source) {
                return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return new ByteArrayOutputStream() {
                            @Override
                            public void close() {
                                add(reply, "class", name, source.getName());
                                reply.add(toByteArray());
                            }
                        };
                    }
                };
            }
        };
        try {
            Writer unread = Writer.nullWriter();
            if (!compiler.getTask(unread, classes, listener, OPTIONS, null, sources).call()
                    && reply.isEmpty()) {
                Runtime.getRuntime().halt(GAVE_UP);
            }
        } catch (RuntimeException | Error failure) {
            for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
                if (cause instanceof VirtualMachineError) {
                    Runtime.getRuntime().halt(GAVE_UP);
                }
            }
            throw failure;
        }
        return reply;
    }

    private static String read(DataInputStream in) throws IOException {
        return new String(in.readNBytes(in.readInt()), StandardCharsets.UTF_8);
    }

    private static void add(List<byte[]> reply, String... fields) {
        for (String field : fields) {
            reply.add(field.getBytes(StandardCharsets.UTF_8));
        }
    }

    private static final class Source extends SimpleJavaFileObject {
        private final String name;
        private final String text;

        Source(String name, String text) {
            super(new File("/", name).toURI(), Kind.SOURCE);
            this.name = name;
            this.text = text;
        }

        @Override
        public String getName() {
            return name;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreErrors) {
            return text;
        }

        /** A public class may be named otherwise than its file, which sites often rename. */
        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return !simpleName.endsWith("-info");
        }
    }
}
