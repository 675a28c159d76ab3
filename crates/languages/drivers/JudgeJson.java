import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.TreeSet;

/** Reads a case as a method's types, and writes its answer. See src/instance/arguments.rs. */
final class JudgeJson {
    /** A value that does not fit the type that it is read as. */
    static final class Misfit extends Exception {
        private static final long serialVersionUID = 1;

        Misfit(String message) {
            super(message);
        }
    }

    private final String line;
    private int next = 1;
    private int argument;

    private JudgeJson(String line) {
        this.line = line;
    }

    static Object[] arguments(String line, Type[] types) throws Misfit {
        JudgeJson json = new JudgeJson(line);
        Object[] arguments = new Object[types.length];
        for (; json.argument < types.length; json.argument++) {
            arguments[json.argument] = json.read(types[json.argument]);
        }
        return arguments;
    }

    private Object read(Type type) throws Misfit {
        Class<?> raw = raw(type);
        switch (line.charAt(next)) {
            case '[':
                return raw.isArray() ? array(type) : collection(type);
            case '"':
                require(raw.isAssignableFrom(String.class));
                return string();
            case 't':
            case 'f':
                boolean truth = line.charAt(next) == 't';
                movePast(next + (truth ? "true" : "false").length());
                return truth;
            default:
                return boxed(raw);
        }
    }

    private Object boxed(Class<?> type) throws Misfit {
        if (type == char.class || type == Character.class) {
            return character();
        }
        long integer = integer();
        if (type == short.class || type == Short.class) {
            return (short) integer;
        } else if (type == byte.class || type == Byte.class) {
            return (byte) integer;
        } else if (type == long.class || type == Long.class || type == Object.class && integer != (int) integer) {
            return integer;
        }
        return (int) integer;
    }

    private Object array(Type type) throws Misfit {
        Type item = itemType(type);
        int length = length();
        Object array = Array.newInstance(raw(item), length);
        next++;
        for (int i = 0; i < length; i++) {
            // Reflection would take most of the time of a large case.
            if (array instanceof int[]) {
                ((int[]) array)[i] = (int) integer();
            } else if (array instanceof long[]) {
                ((long[]) array)[i] = integer();
            } else if (array instanceof char[]) {
                ((char[]) array)[i] = character();
            } else {
                Array.set(array, i, read(item));
            }
        }
        movePast(next + 1);
        return array;
    }

    private Collection<Object> collection(Type type) throws Misfit {
        Collection<Object> items = emptyCollection(raw(type));
        Type item = itemType(type);
        for (next++; line.charAt(next) != ']'; ) {
            items.add(read(item));
        }
        movePast(next + 1);
        return items;
    }

    private Collection<Object> emptyCollection(Class<?> type) throws Misfit {
        if (type.isAssignableFrom(ArrayList.class)) {
            return new ArrayList<>();
        } else if (type.isAssignableFrom(LinkedList.class)) {
            return new LinkedList<>();
        } else if (type.isAssignableFrom(ArrayDeque.class)) {
            return new ArrayDeque<>();
        } else if (type.isAssignableFrom(LinkedHashSet.class)) {
            return new LinkedHashSet<>();
        }
        require(type.isAssignableFrom(TreeSet.class));
        return new TreeSet<>();
    }

    private static Class<?> raw(Type type) {
        if (type instanceof Class) {
            return (Class<?>) type;
        } else if (type instanceof ParameterizedType) {
            return raw(((ParameterizedType) type).getRawType());
        } else if (type instanceof GenericArrayType) {
            return Array.newInstance(raw(((GenericArrayType) type).getGenericComponentType()), 0).getClass();
        }
        return type instanceof WildcardType ? raw(((WildcardType) type).getUpperBounds()[0]) : Object.class;
    }

    /** The length of the list that comes next. */
    private int length() {
        int commas = 0;
        for (int at = next + 1, depth = 1; depth > 0; at++) {
            char sign = line.charAt(at);
            depth += sign == '[' ? 1 : sign == ']' ? -1 : 0;
            commas += sign == ',' && depth == 1 ? 1 : 0;
        }
        return line.charAt(next + 1) == ']' ? 0 : commas + 1;
    }

    private long integer() {
        int end = next;
        while (line.charAt(end) != ',' && line.charAt(end) != ']') {
            end++;
        }
        long integer = Long.parseLong(line, next, end, 10);
        movePast(end);
        return integer;
    }

    private char character() throws Misfit {
        int start = next;
        long code = integer();
        if (code > Character.MAX_VALUE) {
            next = start;
            require(false);
        }
        return (char) code;
    }

    private String string() {
        StringBuilder text = new StringBuilder();
        for (next++; line.charAt(next) != '"'; ) {
            boolean isEscape = line.charAt(next) == '\\';
            text.append(isEscape ? (char) Integer.parseInt(line, next + 2, next + 6, 16) : line.charAt(next));
            next += isEscape ? 6 : 1;
        }
        movePast(next + 1);
        return text.toString();
    }

    private void movePast(int end) {
        next = line.charAt(end) == ',' ? end + 1 : end;
    }

    private void require(boolean fits) throws Misfit {
        if (!fits) {
            String rest = line.substring(next, Math.min(line.length() - 1, next + 200));
            throw new Misfit("the type of argument " + (argument + 1) + " cannot hold the start of " + rest);
        }
    }

    /** Appends an answer. A character is its code, unless only the object knows that it is one. */
    static void write(Object value, Type declared, StringBuilder json) {
        if (value instanceof Character && raw(declared) != Object.class) {
            json.append((int) (Character) value);
        } else if (value instanceof CharSequence || value instanceof Character) {
            writeString(value.toString(), json);
        } else if (value instanceof Iterable || value != null && value.getClass().isArray()) {
            writeList(value, declared, json);
        } else if (value == null || value instanceof Number || value instanceof Boolean) {
            json.append(value);
        } else {
            // This is no JSON, so it cannot pass for an answer.
            json.append("an object of ").append(value.getClass());
        }
    }

    private static void writeList(Object list, Type declared, StringBuilder json) {
        Type item = itemType(declared);
        int start = json.append('[').length();
        if (list instanceof Iterable) {
            for (Object value : (Iterable<?>) list) {
                write(value, item, json.length() > start ? json.append(',') : json);
            }
        } else {
            for (int i = 0, length = Array.getLength(list); i < length; i++) {
                write(Array.get(list, i), item, i > 0 ? json.append(',') : json);
            }
        }
        json.append(']');
    }

    private static Type itemType(Type list) {
        if (list instanceof GenericArrayType) {
            return ((GenericArrayType) list).getGenericComponentType();
        } else if (list instanceof ParameterizedType) {
            return ((ParameterizedType) list).getActualTypeArguments()[0];
        } else if (list instanceof WildcardType) {
            return itemType(((WildcardType) list).getUpperBounds()[0]);
        }
        return raw(list).isArray() ? raw(list).getComponentType() : Object.class;
    }

    private static void writeString(String text, StringBuilder json) {
        json.append('"');
        for (char letter : text.toCharArray()) {
            if (letter < ' ' || letter == '"' || letter == '\\') {
                json.append(String.format("\\u%04x", (int) letter));
            } else {
                json.append(letter);
            }
        }
        json.append('"');
    }
}
