import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedList;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * Runs a Java solution for the judge; the protocol is in src/session/wire.rs.
 *
 * <p>Usage: {@code JudgeDriver STACK MODE CLASS METHOD}. The mode is a game, or {@code whole} for a
 * whole program, or {@code once} for one that needs a process for each case.
 */
final class JudgeDriver {
    private static final int FRAMES_SHOWN = 10;
    private static final String EXIT = "the program has exited";

    private final BufferedReader cases = new BufferedReader(new FileReader(System.getenv("JUDGE_CASES")), 1 << 16);
    private final OutputStream replies = new FileOutputStream(System.getenv("JUDGE_REPLIES"), true);
    private final URL[] classPath = {new File(".").toURI().toURL()};
    private final long stack;
    private final String className;

    private JudgeDriver(long stack, String className) throws IOException {
        this.stack = stack;
        this.className = className;
    }

    public static void main(String[] args) throws Exception {
        JudgeDriver driver = new JudgeDriver(Long.parseLong(args[0]), args[2]);
        String mode = args[1];
        if (mode.equals("whole") || mode.equals("once")) {
            driver.serveProgram(mode.equals("once"));
        } else {
            driver.runToEnd(() -> driver.serveFunction(args[3], mode.equals("wording")));
        }
        System.exit(0);
    }

    /** Stands in for {@code System.exit(0)} in a whole program. */
    static void exit() {
        throw new Error(EXIT);
    }

    private interface Task {
        void run() throws IOException, ReflectiveOperationException;
    }

    private void serveFunction(String name, boolean wording) throws IOException, ReflectiveOperationException {
        Method method;
        Constructor<?> constructor = null;
        try {
            Class<?> owner = Class.forName(className);
            method = Arrays.stream(owner.getDeclaredMethods())
                    .filter(it -> it.getName().equals(name) && fits(it, wording))
                    .max(Comparator.comparing(it -> Modifier.isPublic(it.getModifiers())))
                    .orElseThrow(() -> new NoSuchMethodException(name));
            method.setAccessible(true);
            if (!Modifier.isStatic(method.getModifiers())) {
                constructor = constructor(owner);
            }
        } catch (ReflectiveOperationException | LinkageError error) {
            reply("e" + describe(unwrap(error)));
            return;
        }
        Class<?>[] types = method.getParameterTypes();
        reply("r");
        for (String a; (a = cases.readLine()) != null; ) {
            String b = cases.readLine();
            Object[] arguments = wording
                    ? new Object[] {words(a, types[0]), words(b, types[1])}
                    : new Object[] {types[0] == char[].class ? a.toCharArray() : a};
            try {
                answer(method.invoke(constructor == null ? null : instance(constructor), arguments));
            } catch (InvocationTargetException error) {
                report(error);
            }
        }
    }

    private static boolean fits(Method method, boolean wording) {
        List<Class<?>> types = Arrays.asList(method.getParameterTypes());
        if (wording) {
            return types.size() == 2
                    && types.stream().allMatch(it -> it == String[].class || Iterable.class.isAssignableFrom(it));
        }
        return types.size() == 1 && (types.get(0).isAssignableFrom(String.class) || types.get(0) == char[].class);
    }

    private static Constructor<?> constructor(Class<?> type) throws NoSuchMethodException {
        boolean inner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Constructor<?> constructor =
                inner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor;
    }

    private static Object instance(Constructor<?> constructor) throws ReflectiveOperationException {
        return constructor.getParameterCount() == 0
                ? constructor.newInstance()
                : constructor.newInstance(instance(constructor(constructor.getParameterTypes()[0])));
    }

    private static Object words(String line, Class<?> type) {
        String[] words = line.split(" ");
        if (type.isArray()) {
            return words;
        }
        Collection<String> collection = type.isAssignableFrom(ArrayList.class)
                ? new ArrayList<>()
                : type.isAssignableFrom(LinkedList.class) ? new LinkedList<>() : new TreeSet<>();
        collection.addAll(Arrays.asList(words));
        return collection;
    }

    private void answer(Object result) throws IOException {
        System.out.flush();
        if (Boolean.TRUE.equals(result) || Integer.valueOf(1).equals(result)) {
            replies.write('1');
        } else if (Boolean.FALSE.equals(result) || Integer.valueOf(0).equals(result)) {
            replies.write('0');
        } else {
            reply("v" + (result == null ? "null" : "an integer") + "\n" + result);
        }
    }

    /** Gives each case a class loader of its own, and so fresh static fields. */
    private void serveProgram(boolean once) throws IOException, InterruptedException {
        InputStream stdin = new FileInputStream(FileDescriptor.in);
        OutputStream stdout = new FileOutputStream(FileDescriptor.out) {
            @Override
            public void close() {
                // The next case needs it.
            }
        };
        reply("r");
        while (cases.readLine() != null) {
            if (!once) {
                System.setIn(new ByteArrayInputStream(stdin.readAllBytes()));
                System.setOut(new PrintStream(stdout));
            }
            try (URLClassLoader loader = new URLClassLoader(classPath, ClassLoader.getPlatformClassLoader())) {
                runToEnd(() -> {
                    Method main = loader.loadClass(className).getDeclaredMethod("main", String[].class);
                    main.setAccessible(true);
                    main.invoke(null, (Object) new String[0]);
                });
            }
            if (once) {
                return;
            }
            reply("x0 0");
        }
    }

    /** Runs a task on a large stack, and waits for every thread that it starts. */
    private void runToEnd(Task task) throws InterruptedException {
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> report(error));
        Runnable guarded = () -> {
            try {
                task.run();
            } catch (IOException | ReflectiveOperationException error) {
                report(error);
            }
        };
        for (Thread thread = start(guarded); thread != null; thread = anotherThread()) {
            thread.join();
        }
    }

    private Thread start(Runnable task) {
        Thread thread = new Thread(null, task, "solution", stack);
        thread.start();
        return thread;
    }

    private static Thread anotherThread() {
        Thread[] threads = new Thread[Thread.activeCount() + 8];
        return Arrays.stream(threads, 0, Thread.enumerate(threads))
                .filter(it -> !it.isDaemon() && it != Thread.currentThread())
                .findAny()
                .orElse(null);
    }

    private void report(Throwable thrown) {
        Throwable error = unwrap(thrown);
        if (EXIT.equals(error.getMessage())) {
            return;
        }
        String tag = error instanceof OutOfMemoryError ? "m" : "c" + error.getClass().getSimpleName() + "\n";
        reply(tag + describe(error));
    }

    private static Throwable unwrap(Throwable error) {
        boolean wrapper = error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError;
        return wrapper && error.getCause() != null ? unwrap(error.getCause()) : error;
    }

    private static String describe(Throwable error) {
        return error + Arrays.stream(error.getStackTrace())
                .filter(frame -> "submission.java".equals(frame.getFileName()))
                .map(frame -> "\n    at " + frame)
                .distinct()
                .limit(FRAMES_SHOWN)
                .collect(Collectors.joining());
    }

    private synchronized void reply(String text) {
        try {
            replies.write((text.replace("\0", "") + "\0").getBytes(StandardCharsets.UTF_8));
        } catch (IOException judgeIsGone) {
            Runtime.getRuntime().halt(1);
        }
    }
}
