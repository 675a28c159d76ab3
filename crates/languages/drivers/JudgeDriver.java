import java.io.BufferedInputStream;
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
import java.lang.reflect.Type;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Runs a Java solution for the judge; the protocol is in runner/src/instance/wire.rs.
 *
 * <p>Usage: {@code JudgeDriver STACK MODE CLASS METHOD TYPE...}. The mode is {@code function}, or
 * {@code whole} for a whole program, or {@code once} for one that needs a process for each case.
 */
final class JudgeDriver {
    private static final int FRAMES_SHOWN = 10;
    private static final String EXIT = "the program has exited";

    private final BufferedReader cases =
            new BufferedReader(new FileReader(System.getenv("JUDGE_CASES"), StandardCharsets.UTF_8), 1 << 16);
    private final OutputStream replies = new FileOutputStream(System.getenv("JUDGE_REPLIES"), true);
    private final URL[] classPath = {new File(".").toURI().toURL()};
    private final long stack;
    private final String className;
    private final String methodName;
    private final List<String> typeNames;

    private JudgeDriver(String[] args) throws IOException {
        stack = Long.parseLong(args[0]);
        className = args[2];
        methodName = args[3];
        typeNames = Arrays.asList(args).subList(4, args.length);
    }

    public static void main(String[] args) throws Exception {
        JudgeDriver driver = new JudgeDriver(args);
        if (args[1].equals("function")) {
            driver.runToEnd(driver::serveFunction);
        } else {
            driver.serveProgram(args[1].equals("once"));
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

    private void serveFunction() throws IOException, ReflectiveOperationException {
        Method method;
        Constructor<?> constructor;
        try {
            method = method(Class.forName(className));
            constructor = receiver(method);
        } catch (ReflectiveOperationException | LinkageError error) {
            reply("e" + describe(unwrap(error)));
            return;
        }
        Type[] types = method.getGenericParameterTypes();
        reply("r");
        for (String line; (line = cases.readLine()) != null; ) {
            try {
                Object[] arguments = JudgeJson.arguments(line, types);
                Object answer = method.invoke(instance(constructor), arguments);
                StringBuilder json = new StringBuilder("a");
                JudgeJson.write(answer, method.getGenericReturnType(), json);
                System.out.flush();
                reply(json.toString());
            } catch (InvocationTargetException error) {
                report(error);
            } catch (JudgeJson.Misfit misfit) {
                reply("e" + misfit.getMessage());
            }
        }
    }

    private Method method(Class<?> owner) throws NoSuchMethodException {
        for (Method method : owner.getDeclaredMethods()) {
            List<String> types = new ArrayList<>();
            for (Class<?> type : method.getParameterTypes()) {
                types.add(type.getSimpleName());
            }
            if (method.getName().equals(methodName) && types.equals(typeNames)) {
                method.setAccessible(true);
                return method;
            }
        }
        throw new NoSuchMethodException(methodName);
    }

    /** What makes the object that a method is called on, or null if it is static. */
    private static Constructor<?> receiver(Method method) throws NoSuchMethodException {
        return Modifier.isStatic(method.getModifiers()) ? null : constructor(method.getDeclaringClass());
    }

    private static Constructor<?> constructor(Class<?> type) throws NoSuchMethodException {
        boolean inner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Constructor<?> constructor =
                inner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor;
    }

    private static Object instance(Constructor<?> constructor) throws ReflectiveOperationException {
        if (constructor == null) {
            return null;
        }
        return constructor.getParameterCount() == 0
                ? constructor.newInstance()
                : constructor.newInstance(instance(constructor(constructor.getParameterTypes()[0])));
    }

    /** Gives each case a class loader of its own, and so fresh static fields. */
    private void serveProgram(boolean once) throws IOException, InterruptedException {
        // In a conversation, the input has no end to read up to.
        boolean plays = System.getenv("JUDGE_PLAYS") != null;
        InputStream stdin = new FileInputStream(FileDescriptor.in) {
            @Override
            public void close() {
                // The next case needs it.
            }
        };
        OutputStream stdout = new FileOutputStream(FileDescriptor.out) {
            @Override
            public void close() {
                // The next case needs it.
            }
        };
        reply("r");
        while (cases.readLine() != null) {
            if (!once) {
                System.setIn(plays ? new BufferedInputStream(stdin) : new ByteArrayInputStream(stdin.readAllBytes()));
                System.setOut(new PrintStream(stdout));
            }
            try (URLClassLoader loader = new URLClassLoader(classPath, ClassLoader.getPlatformClassLoader())) {
                runToEnd(() -> {
                    Method main = method(loader.loadClass(className));
                    Object[] arguments = typeNames.isEmpty() ? new Object[0] : new Object[] {new String[0]};
                    main.invoke(instance(receiver(main)), arguments);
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
            replies.write(text.replace("\0", "\\0").concat("\0").getBytes(StandardCharsets.UTF_8));
        } catch (IOException judgeIsGone) {
            Runtime.getRuntime().halt(1);
        }
    }
}
