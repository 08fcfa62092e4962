<?php

// This reads phpbench.json, annotations and attributes as PHPBench 1.7 does, which need not be installed. The settings
// of a benchmark are a list of values for each name, such as "Revs".

namespace Benchseg\Runner;

use ReflectionClass;
use ReflectionMethod;
use RuntimeException;

const OF_CLASS = ['BeforeClassMethods', 'AfterClassMethods'];
const ADDED_UP = ['BeforeMethods', 'AfterMethods', 'ParamProviders', 'Groups'];
const HONOURED = [...OF_CLASS, ...ADDED_UP, 'Revs', 'Warmup', 'Skip', 'Subject'];
const NOT_HONOURED = [
    'Iterations', 'Sleep', 'OutputTimeUnit', 'OutputMode', 'Assert', 'Format', 'Executor', 'Timeout', 'RetryThreshold',
];
const HONOURED_KEYS = [
    'path', '$schema', 'runner.annotations', 'runner.attributes', 'runner.bootstrap', 'runner.file_pattern',
    'runner.path', 'runner.php_config', 'runner.php_env', 'runner.revs', 'runner.subject_pattern', 'runner.warmup',
];

function path_from(string $folder, string $path): string
{
    return str_starts_with($path, '/') ? $path : "$folder/$path";
}

function read_configuration(string $path, array $outer = []): array
{
    $configuration = is_file($path) ? json_decode(file_get_contents($path), true) : null;
    if (!is_array($configuration) || in_array(realpath($path), $outer)) {
        throw new RuntimeException("$path is missing, is not a JSON object, or includes itself");
    }
    $from_here = fn (string $key): array => array_map(
        fn (string $name): string => path_from(dirname($path), $name),
        (array) ($configuration[$key] ?? [])
    );
    foreach (array_merge($from_here('$include'), ...array_map('glob', $from_here('$include-glob'))) as $included) {
        $more = read_configuration($included, [...$outer, realpath($path)]);
        $configuration = array_merge_recursive($configuration, $more);
    }
    return array_diff_key($configuration, ['$include' => 0, '$include-glob' => 0]);
}

/** Returns the path of the first of these names in the nearest folder, from `$path` upwards, that has one. */
function nearest(string $path, string ...$names): ?string
{
    foreach ($names as $name) {
        if (is_file("$path/$name")) {
            return "$path/$name";
        }
    }
    return $path === dirname($path) ? null : nearest(dirname($path), ...$names);
}

/** It has its own `path` too, and is empty if there is no such file. */
function configuration_for(string $path): array
{
    $file = nearest(realpath($path) ?: getcwd(), 'phpbench.json', 'phpbench.json.dist');
    return $file ? ['path' => $file] + read_configuration($file) : [];
}

function bootstrap_for(string $file, array $configuration): ?string
{
    if (empty($configuration['runner.bootstrap'])) {
        return nearest($file, 'vendor/autoload.php');
    }
    $path = path_from(dirname($configuration['path']), $configuration['runner.bootstrap']);
    return is_file($path) ? $path : throw new RuntimeException("There is no file $path, which is its runner.bootstrap");
}

/** Returns "NAME=value" for each value of each name. */
function assignments(array $values): array
{
    $assignments = [];
    foreach ($values as $name => $value) {
        foreach ((array) $value as $one) {
            $assignments[] = "$name=$one";
        }
    }
    return $assignments;
}

/** The pattern is a regular expression if it has delimiters, and else a glob that may have braces. */
function matches_file_pattern(string $name, array $configuration): bool
{
    $pattern = $configuration['runner.file_pattern'] ?? '*.php';
    if (preg_match('/^(([^\w\s*?\\\\{(\[]).+\2|\{.+\}|\(.+\))[imsxuADU]*$/', $pattern)) {
        return preg_match($pattern, $name);
    }
    $parts = ['\\*' => '.*', '\\?' => '.', '\\{' => '(', '\\}' => ')', ',' => '|', '\\[' => '[', '\\]' => ']'];
    return preg_match('/^(' . strtr(preg_quote($pattern, '/'), $parts + ['\\-' => '-']) . ')$/', $name);
}

function subject_pattern(array $configuration): string
{
    return '{' . ($configuration['runner.subject_pattern'] ?? '^bench') . '}';
}

/** `$first` is the configuration that has set PHP up. The notes are by path. */
function notes_on_configuration(array $configuration, array $first): array
{
    $keys = array_diff(array_keys($configuration), HONOURED_KEYS);
    foreach (['runner.php_config', 'runner.php_env'] as $key) {
        if (isset($configuration[$key]) && $configuration[$key] !== ($first[$key] ?? null)) {
            $keys[] = $key;
        }
    }
    $path = $configuration['path'] ?? '';
    $shown = str_replace(getcwd() . '/', '', $path);
    return $keys ? [$path => "These keys of $shown are not honoured: " . implode(', ', $keys) . '.'] : [];
}

function notes_on_settings(array $settings): iterable
{
    foreach (array_diff(array_keys($settings), HONOURED) as $setting) {
        yield "PHPBench's $setting is not honoured.";
    }
}

/** Yields the name of each annotation, its values, and whether they extend those that it had. */
function annotations_of(ReflectionClass|ReflectionMethod $thing): iterable
{
    $names = implode('|', [...HONOURED, ...NOT_HONOURED]);
    $pattern = "/(?<=[\\s*])@(?:[\\w\\\\]+\\\\)?($names)\\b(?: *\\(((?:\"[^\"]*\"|[^)\"])*)\\))?/";
    preg_match_all($pattern, (string) $thing->getDocComment(), $annotations, PREG_SET_ORDER);
    foreach ($annotations as $annotation) {
        preg_match_all('/"([^"]*)"|([\w\\\\]+::\w+)|(\d+)/', $annotation[2] ?? '', $found, PREG_SET_ORDER);
        $values = array_map(fn (array $one) => count($one) === 3 ? constant_in($thing, $one[2]) : end($one), $found);
        yield [$annotation[1], $values, preg_match('/extend\s*=\s*true/', $annotation[0])];
    }
}

function constant_in(ReflectionClass|ReflectionMethod $thing, string $name): mixed
{
    $class = $thing instanceof ReflectionMethod ? $thing->getDeclaringClass() : $thing;
    $name = preg_replace('/^(self|static)(?=::)/', addslashes("\\$class->name"), $name);
    $nearby = $class->getNamespaceName() . "\\$name";
    return constant($name[0] !== '\\' && defined($nearby) ? $nearby : $name);
}

function attributes_of(ReflectionClass|ReflectionMethod $thing): iterable
{
    foreach ($thing->getAttributes() as $attribute) {
        if (preg_match('/^PhpBench\\\\Attributes\\\\(\w+)$/i', $attribute->getName(), $found)) {
            $values = (array) (array_values($attribute->getArguments())[0] ?? []);
            yield [$found[1], array_values($values), in_array($found[1], ADDED_UP)];
        }
    }
}

/** `$read` is one of the two generators above. */
function applied(array $settings, callable $read, array $things): array
{
    foreach ($things as $thing) {
        foreach ($read($thing) as [$name, $values, $extends]) {
            $settings[$name] = [...($extends ? $settings[$name] ?? [] : []), ...$values];
        }
    }
    return $settings;
}

/** Annotations are applied at each class that has the method, from the first ancestor on. */
function annotated(array $lineage, string $method): array
{
    $settings = [];
    $lineage = array_reverse($lineage);
    foreach ($lineage as $class) {
        if ($class->hasMethod($method)) {
            $settings = applied($settings, annotations_of(...), [...$lineage, $class->getMethod($method)]);
        }
    }
    return $settings;
}

/**
 * Attributes are applied in the other order, so a parent's Revs win. Of the method, only the last version counts that
 * is a benchmark, by its name or as a Subject.
 */
function attributed(array $lineage, string $method, bool $isNamed): array
{
    foreach (array_filter($lineage, fn (ReflectionClass $class): bool => $class->hasMethod($method)) as $class) {
        $settings = applied([], attributes_of(...), [...$lineage, $class->getMethod($method)]);
        if ($isNamed || isset($settings['Subject'])) {
            return $settings;
        }
    }
    return [];
}

/**
 * Returns the settings of each benchmark of a class, by its name. A class is PHPBench's if any of them has a setting,
 * or if there is a phpbench.json. All its benchmarks then have Revs, and otherwise none has.
 */
function subjects_of(ReflectionClass $class, array $configuration): array
{
    for ($lineage = [$class]; $parent = end($lineage)->getParentClass();) {
        $lineage[] = $parent;
    }
    $subjects = [];
    foreach (array_column($class->getMethods(ReflectionMethod::IS_PUBLIC), 'name') as $method) {
        $isNamed = (bool) preg_match(subject_pattern($configuration), $method);
        $settings = array_merge_recursive(
            $configuration['runner.annotations'] ?? true ? annotated($lineage, $method) : [],
            $configuration['runner.attributes'] ?? true ? attributed($lineage, $method, $isNamed) : []
        );
        if ($isNamed || isset($settings['Subject'])) {
            $subjects[$method] = $settings;
        }
    }
    $usual = [
        'Revs' => (array) ($configuration['runner.revs'] ?? 1),
        'Warmup' => (array) ($configuration['runner.warmup'] ?? 0),
    ];
    return $configuration || array_filter($subjects)
        ? array_map(fn (array $settings): array => $settings + $usual, $subjects)
        : $subjects;
}

/** Returns each combination of Revs and Warmup, by the words that tell it from the others. */
function loops_of(array $settings): array
{
    if (!isset($settings['Revs'])) {
        return ['' => ['revolutions' => 0, 'warmup' => 1]];
    }
    $loops = [];
    foreach ($settings['Revs'] ?: [1] as $revolutions) {
        foreach ($settings['Warmup'] ?: [0] as $warmup) {
            $title = array_filter([
                count($settings['Revs']) > 1 ? "Revs $revolutions" : '',
                count($settings['Warmup']) > 1 ? "Warmup $warmup" : '',
            ]);
            $loops[implode(', ', $title)] = [
                'revolutions' => max(1, (int) $revolutions),
                'warmup' => max(0, (int) $warmup),
            ];
        }
    }
    return $loops;
}

/** Returns every combination of the providers' sets, by name. */
function parameter_sets(string $class, array $providers): array
{
    $object = new $class();
    $combinations = ['' => []];
    foreach ($providers as $provider) {
        $sets = [];
        foreach ((is_callable([$object, $provider]) ? [$object, $provider] : $provider)() as $key => $set) {
            is_array($set) || throw new RuntimeException("The set \"$key\" of its provider $provider is not an array");
            foreach ($combinations as $name => $earlier) {
                $sets[$name === '' ? "$key" : "$name, $key"] = array_merge($earlier, $set);
            }
        }
        $combinations = $sets;
    }
    return $combinations;
}
