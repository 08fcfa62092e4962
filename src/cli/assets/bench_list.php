<?php

// These are the steps of bench.php that find the benchmarks and try them. Each answers the command, which may then take
// the further steps that the answer names.

namespace Benchseg\Runner;

use Closure;
use ReflectionClass;
use ReflectionFunction;
use ReflectionFunctionAbstract;
use RuntimeException;
use Throwable;

require_once __DIR__ . '/bench_phpbench.php';

const CALIBRATION_NS = 1_000_000;
const LONGEST_NAME_BYTES = 230; // A segment's label has room for no more.

function answer(array $answer): void
{
    file_put_contents(Step::$order['answer'], json_encode((object) $answer, JSON_INVALID_UTF8_SUBSTITUTE));
}

function describe(Throwable $error): string
{
    $isOwn = dirname($error->getFile()) === __DIR__;
    return $error->getMessage() . ($isOwn ? '' : ' (' . $error::class . " in {$error->getFile()}:{$error->getLine()})");
}

function answer_for_sudden_end(): void
{
    ini_set('memory_limit', '-1');
    $error = error_get_last();
    if (is_file(Step::$order['answer'])) {
        return;
    }
    if (($error['type'] ?? 0) & (E_ERROR | E_PARSE | E_COMPILE_ERROR | E_USER_ERROR)) {
        answer(['error' => "$error[message] (in $error[file]:$error[line])", 'is_fatal' => true]);
    } else {
        answer(['error' => 'It calls exit()']);
        exit(0);
    }
}

/** Returns the path that a later step gets as its input. */
function save(array $input): string
{
    $bytes = serialize($input);
    file_put_contents($path = getenv('BENCHSEG_PLAN') . '/' . md5($bytes), $bytes);
    return $path;
}

/** All benchmarks share their PHP, so the first path decides its settings. */
function configure(array $paths): array
{
    $configuration = configuration_for(reset($paths));
    return [
        'defines' => assignments($configuration['runner.php_config'] ?? []),
        'environment' => assignments($configuration['runner.php_env'] ?? []),
    ];
}

function files_in(string $folder): array
{
    $entries = glob(addcslashes(rtrim($folder, '/'), '*?[\\') . '/*');
    $folders = array_filter($entries, fn (string $path): bool => is_dir($path) && basename($path) !== 'vendor');
    return array_merge(array_filter($entries, 'is_file'), ...array_map(files_in(...), $folders));
}

/** This reads the code without running it. A class may inherit its benchmarks, or have them from a trait. */
function may_have_benchmarks(string $file, string $code, array $configuration): bool
{
    if (preg_match('/\bfunction ?&? ?bench\w* ?\((\)|[^,)]*=)/i', $code)) {
        return true;
    }
    if (!preg_match('/(?<!new )\bclass \w+[\w\\\\, ]*\{/i', $code, $class, PREG_OFFSET_CAPTURE)) {
        return false;
    }
    $rest = substr($code, $class[0][1]);
    preg_match_all('/\bfunction ?&? ?(\w+)/i', $rest, $methods);
    return preg_grep(subject_pattern($configuration), $methods[1])
        || preg_match('/\bclass \w+ extends |[{};] ?use [\w\\\\]/i', $rest)
        || preg_match('/\bSubject\b/', file_get_contents($file));
}

/** Returns the file for each class or trait of some code. */
function classes_in(string $file, string $code): array
{
    $prefix = preg_match('/\bnamespace ([\w\\\\]+)/', $code, $found) ? "$found[1]\\" : '';
    preg_match_all('/\b(?:class|trait|interface) (\w+)[\w\\\\, ]*\{/', $code, $names);
    return array_fill_keys(preg_replace('/^/', addslashes($prefix), $names[1]), $file);
}

function find_files(array $paths): array
{
    $inputs = $neighbours = $notes = [];
    foreach ($paths as $path) {
        file_exists($path) || throw new RuntimeException("There is no file $path");
        foreach (is_dir($path) ? files_in($path) : [$path] as $name) {
            $configuration = configuration_for($file = realpath($name));
            $isWanted = $name === $path || matches_file_pattern(basename($name), $configuration);
            $code = $isWanted || str_ends_with($name, '.php') ? php_strip_whitespace($file) : '';
            $neighbours += classes_in($file, $code);
            if ($name === $path || ($isWanted && may_have_benchmarks($file, $code, $configuration))) {
                $inputs[$file] = ['file' => $file, 'name' => $name, 'configuration' => $configuration];
                $notes += notes_on_configuration($configuration, configuration_for(reset($paths)));
            }
        }
    }
    $step = fn (array $input): array => ['task' => 'list', 'name' => $input['name'], 'input' => save(
        $input + ['bootstrap' => bootstrap_for($input['file'], $input['configuration']), 'neighbours' => $neighbours]
    )];
    return ['steps' => array_map($step, array_values($inputs)), 'notes' => array_values($notes)];
}

function is_chosen(string $name, array $settings): bool
{
    foreach (Step::$order['filters'] as $glob) {
        $pattern = strtr(preg_quote($glob, '/'), ['\\*' => '.*', '\\?' => '.']);
        $groups = preg_replace('/^/', '@', $settings['Groups'] ?? []);
        if (preg_match("/$pattern/", $name) || in_array($glob, $groups)) {
            return true;
        }
    }
    return !Step::$order['filters'];
}

function shortened(string $name): string
{
    return strlen($name) > LONGEST_NAME_BYTES
        ? substr($name, 0, LONGEST_NAME_BYTES - 12) . '...' . hash('crc32b', $name)
        : $name;
}

function serialized(array $parameters): ?string
{
    try {
        array_walk_recursive($parameters, fn ($value) => is_resource($value) && throw new RuntimeException());
        return serialize($parameters);
    } catch (Throwable) {
        return null;
    }
}

/** Each set of parameters, and each of several Revs or Warmups, makes a benchmark of its own. */
function variants_of(array $input, array $sets): iterable
{
    ['class' => $class, 'settings' => $settings] = $input;
    $ofClass = array_intersect_key($settings, array_flip(OF_CLASS));

    foreach ($sets as $key => $set) {
        foreach (loops_of($settings) as $title => $loop) {
            $ending = implode(', ', array_diff(["$key", $title], ['']));
            $ending = $ending === '' ? '' : " [$ending]";
            $name = ($class ? "$class::" : '') . "$input[function]$ending";
            if (is_chosen($name, $settings)) {
                yield $loop + [
                    'task' => 'try',
                    'name' => shortened($name),
                    'group' => shortened(($class ?? basename($input['file'])) . $ending),
                    'file' => $input['name'],
                    'real_file' => $input['file'],
                    'input' => save(['set' => $key, 'parameters' => serialized($set)] + $input),
                    'class' => $class,
                    'class_input' => $ofClass ? save(['function' => '', 'settings' => $ofClass] + $input) : null,
                ];
            }
        }
    }
}

/** Providers run in a request of their own, as they may load what the benchmark is to load. */
function list_variants(): array
{
    ['class' => $class, 'function' => $method, 'settings' => $settings] = Step::$input;
    try {
        $sets = parameter_sets($class, $settings['ParamProviders']);
    } catch (Throwable $error) {
        return is_chosen("$class::$method", $settings) ? throw $error : [];
    }
    $notes = $sets ? [] : ["$class::$method has a provider that gives no parameters, so it is left out."];
    return ['steps' => [...variants_of(Step::$input, $sets)], 'notes' => $notes];
}

/** Yields each function or method of the file that is a benchmark, with its class and its settings. */
function subjects_in(string $file): iterable
{
    foreach (preg_grep('/(^|\\\\)bench[^\\\\]*$/', get_defined_functions()['user']) as $name) {
        $function = new ReflectionFunction($name);
        if ($function->getFileName() === $file) {
            yield [$function, null, []];
        }
    }
    foreach (get_declared_classes() as $name) {
        $class = new ReflectionClass($name);
        if ($class->getFileName() === $file && $class->isInstantiable() && !$class->isAnonymous()) {
            foreach (subjects_of($class, Step::$input['configuration']) as $method => $settings) {
                yield [$class->getMethod($method), $class->name, $settings];
            }
        }
    }
}

function why_left_out(ReflectionFunctionAbstract $function, array $settings): ?string
{
    return match (true) {
        isset($settings['Skip']) => 'is skipped.',
        $function->isGenerator() => 'is a generator, so calling it runs none of its code. It is left out.',
        $function instanceof ReflectionFunction && $function->getNumberOfRequiredParameters() > 0
            => 'needs arguments, so it is left out.',
        default => null,
    };
}

function list_file(): array
{
    $steps = $notes = [];
    foreach (subjects_in(Step::$input['file']) as [$function, $class, $settings]) {
        $name = ($class ? "$class::" : '') . $function->name;
        $input = ['class' => $class, 'function' => $function->name, 'settings' => $settings] + Step::$input;
        $reason = why_left_out($function, $settings);
        if (is_chosen($name, $settings)) {
            array_push($notes, ...($reason ? ["$name $reason"] : notes_on_settings($settings)));
        }
        if (!$reason && !empty($settings['ParamProviders'])) {
            $steps[] = ['task' => 'vary', 'name' => $name, 'input' => save($input)];
        } elseif (!$reason) {
            array_push($steps, ...variants_of($input, ['' => []]));
        }
    }
    return ['steps' => $steps, 'notes' => $notes];
}

function time_loop(Closure $call, ?array $parameters, int $repeats): int
{
    $start = hrtime(true);
    repeat($call, $parameters, $repeats);
    return hrtime(true) - $start;
}

/** This measures it once. Without revolutions, it returns the time of a call from a loop that is long enough to tell. */
function calibrate(Closure $call, ?array $parameters): float
{
    measure($call, $parameters);
    for ($repeats = 1; !Step::$order['revolutions']; $repeats *= 4) {
        // Another program may have taken the core during one of two tries.
        $time = min(time_loop($call, $parameters, $repeats), time_loop($call, $parameters, $repeats));
        if ($time >= CALIBRATION_NS) {
            return $time / $repeats;
        }
    }
    return 0;
}
