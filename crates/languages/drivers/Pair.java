import java.util.AbstractMap;

/** Stands in for {@code javafx.util.Pair}, which LeetCode supplies and a JDK does not. */
final class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    private static final long serialVersionUID = 1;

    Pair(K key, V value) {
        super(key, value);
    }
}
