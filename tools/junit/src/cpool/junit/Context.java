package cpool.junit;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.TestInfo;

/** The class, test or round in progress, as JUnit 5 tells it to the parameters that ask. */
final class Context {
    /** For JUnit 4, where none may ask. */
    static final Context NONE = new Context(null, null, null, null);

    private static final String DISPLAY_NAME = JupiterSuite.API + "DisplayName";
    private static final String TAG = JupiterSuite.API + "Tag";

    final String displayName;
    private final Context parent;
    private final Suite suite;

    /** Null for a class. */
    private final Member test;

    /** Both are 0 outside a repeated test. */
    private int repetition;
    private int repetitions;

    private Context(Context parent, Suite suite, Member test, String displayName) {
        this.parent = parent;
        this.suite = suite;
        this.test = test;
        this.displayName = displayName;
    }

    /** `outer` is null unless the class is nested. */
    Context(Suite suite, Context outer) {
        this(outer, suite, null, declaredName(suite.type, outer != null ? suite.type.owner.getSimpleName()
                : suite.type.name.substring(suite.type.name.lastIndexOf('.') + 1)));
    }

    Context ofTest(Member method) {
        return new Context(this, suite, method, displayNameOf(method));
    }

    Context ofRound(String label, int current, int total) {
        Context round = new Context(parent, suite, test, label);
        round.repetition = current;
        round.repetitions = total;
        return round;
    }

    static String displayNameOf(Member method) {
        StringJoiner name = new StringJoiner(", ", method.name + "(", ")");
        for (Class<?> type : method.reflected().getParameterTypes()) {
            name.add(type.getSimpleName());
        }
        return declaredName(method, name.toString());
    }

    private static String declaredName(Member member, String fallback) {
        String name = member.element(DISPLAY_NAME, "value", "").trim();
        return name.isEmpty() ? fallback : name;
    }

    /** Adds to `given` what it can. A call with too few ends the run. */
    Object[] complete(Member method, Object... given) {
        List<Object> arguments = new ArrayList<>(Arrays.asList(given));
        Class<?>[] types = method.reflected().getParameterTypes();
        for (int i = given.length; i < types.length; i++) {
            if (types[i] == TestInfo.class) {
                arguments.add(new Info());
            } else if (types[i] == RepetitionInfo.class && repetitions > 0) {
                arguments.add(new Repetition());
            }
        }
        return arguments.toArray();
    }

    /** From the test outwards, but a superclass's before the class's own. */
    private Set<String> tags() {
        Set<String> tags = new LinkedHashSet<>();
        if (test != null) {
            addTags(tags, test);
        } else {
            for (int i = suite.lineage.size() - 1; i >= 0; i--) {
                addTags(tags, new Member(suite.lineage.get(i)));
            }
        }
        if (parent != null) {
            tags.addAll(parent.tags());
        }
        return tags;
    }

    private static void addTags(Set<String> tags, Member member) {
        for (String name : member.annotations.keySet()) {
            List<Object> found = name.equals(TAG) ? Collections.singletonList(member.annotations.get(TAG))
                    : name.equals(TAG + "s") ? member.elements(name, "value") : Collections.emptyList();
            for (Object elements : found) {
                String tag = ((String) ((Map<?, ?>) elements).get("value")).trim();
                if (!tag.isEmpty() && tag.chars().noneMatch(Context::spoilsTag)) {
                    tags.add(tag);
                }
            }
        }
    }

    private static boolean spoilsTag(int character) {
        return Character.isWhitespace(character) || Character.isISOControl(character) || ",()&|!".indexOf(character) >= 0;
    }

    private final class Info implements TestInfo {
        private final Set<String> tags = tags();

        @Override
        public String getDisplayName() {
            return displayName;
        }

        @Override
        public Set<String> getTags() {
            return tags;
        }

        @Override
        public Optional<Class<?>> getTestClass() {
            return Optional.of(suite.type.owner);
        }

        @Override
        public Optional<Method> getTestMethod() {
            return Optional.ofNullable(test == null ? null : (Method) test.reflected());
        }

        @Override
        public String toString() {
            return "DefaultTestInfo [displayName = '" + displayName + "', tags = " + tags + ", testClass = " + suite.type.owner
                    + ", testMethod = " + getTestMethod().orElse(null) + "]";
        }
    }

    private final class Repetition implements RepetitionInfo {
        @Override
        public int getCurrentRepetition() {
            return repetition;
        }

        @Override
        public int getTotalRepetitions() {
            return repetitions;
        }

        @Override
        public String toString() {
            return "DefaultRepetitionInfo [currentRepetition = " + repetition + ", totalRepetitions = " + repetitions + "]";
        }
    }
}
