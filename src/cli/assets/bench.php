<?php

// The command runs this for "benchseg bench". Each request takes one step of src/cli/scheduler/bench_steps.h, so no
// benchmark meets what another has left in PHP. The steps that come before measuring are in bench_list.php.

namespace Benchseg\Runner;

use Closure;
use ReflectionFunction;
use ReflectionMethod;
use RuntimeException;
use Throwable;

/** A benchmark's file may take any global variable, so the step is kept here. */
final class Step
{
    public static array $order;
    /** An earlier step has saved this for it. */
    public static array $input;
}

/** Returns whether the step has a file to load. */
function begin(): bool
{
    $number = benchseg_current()['index'] % getenv('BENCHSEG_STEPS');
    Step::$order = json_decode(file_get_contents(getenv('BENCHSEG_PLAN') . "/$number.json"), true);
    Step::$input = Step::$order['input'] ? unserialize(file_get_contents(Step::$order['input'])) : [];
    if (Step::$order['answer']) {
        require __DIR__ . '/bench_list.php';
        register_shutdown_function(answer_for_sudden_end(...));
    }
    if (Step::$order['revolutions']) { // PHPBench does the same.
        gc_disable();
        ob_start();
    }
    return isset(Step::$input['file']);
}

/** A parent class may lie beside the benchmarks, where no autoloader finds it. */
function bootstrap(): void
{
    if (Step::$input['bootstrap']) {
        require_once Step::$input['bootstrap'];
    }
    spl_autoload_register(static function (string $class): void {
        if (isset(Step::$input['neighbours'][$class])) {
            require_once Step::$input['neighbours'][$class];
        }
    });
}

function repeat(Closure $call, ?array $parameters, int $repeats): void
{
    if ($parameters === null) {
        for (; $repeats > 0; $repeats--) {
            $call();
        }
    }
    for (; $repeats > 0; $repeats--) {
        $call($parameters);
    }
}

/** Returns the number of the segment that it ends. */
function segment(string $label, Closure $call, ?array $parameters, int $repeats): ?int
{
    benchseg_begin($label);
    repeat($call, $parameters, $repeats);
    return benchseg_end()['seq'] ?? null;
}

/** The benchmark gets a segment of its own, after one in which the same loop calls an empty function. */
function measure(Closure $call, ?array $parameters): void
{
    ['name' => $name, 'group' => $group, 'repeats' => $repeats] = Step::$order;
    $nothing = $parameters === null ? static fn () => null : static fn ($parameters) => null;

    // The first segment of a request costs more, by more than a single call may cost.
    segment('(start)', $nothing, $parameters, 1);
    $loop = segment("(loop) $repeats $group", $nothing, $parameters, $repeats);
    if (segment($name, $call, $parameters, $repeats) !== $loop + 1) {
        throw new RuntimeException('It begins or ends a segment, so it cannot be measured as one');
    }
}

/** Parameters are made in another request, unless they cannot be serialized. */
function parameters(): array
{
    if (isset(Step::$input['parameters'])) {
        return unserialize(Step::$input['parameters']);
    }
    require_once __DIR__ . '/bench_phpbench.php';
    return parameter_sets(Step::$input['class'], Step::$input['settings']['ParamProviders'])[Step::$input['set']];
}

/** This is one of PHPBench's iterations, in which `$loop` makes the calls that count. Returns what that does. */
function iterate(Closure $loop): mixed
{
    ['class' => $class, 'function' => $name, 'settings' => $settings] = Step::$input;
    $parameters = parameters();
    $object = $class ? new $class() : null;
    $function = $object ? new ReflectionMethod($object, $name) : new ReflectionFunction($name);
    $call = $object ? $function->getClosure($object) : $function->getClosure();
    $passed = $parameters || $function->getNumberOfRequiredParameters() > 0 ? $parameters : null;

    foreach ($settings['BeforeMethods'] ?? [] as $method) {
        $object->$method($parameters);
    }
    repeat($call, $passed, Step::$order['warmup']);
    if (Step::$order['compiles']) {
        ini_set('opcache.enable', '0');
    }
    $outcome = $loop($call, $passed);
    foreach ($settings['AfterMethods'] ?? [] as $method) {
        $object->$method($parameters);
    }
    return $outcome;
}

function call_class_methods(string $setting): void
{
    foreach (Step::$input['settings'][$setting] ?? [] as $method) {
        Step::$input['class']::$method();
    }
}

function take_step(): void
{
    $answer = match (Step::$order['task']) {
        'configure' => configure(Step::$order['paths']),
        'find' => find_files(Step::$order['paths']),
        'list' => list_file(),
        'vary' => list_variants(),
        'try' => ['call_ns' => iterate(calibrate(...))],
        'measure' => iterate(measure(...)),
        'BeforeClassMethods', 'AfterClassMethods' => call_class_methods(Step::$order['task']),
        'rest' => null,
    };
    if (Step::$order['answer']) {
        answer($answer ?? []);
    }
}

try {
    // As under PHPBench, the variables of the file are global, and those of the bootstrap file are not.
    if (begin()) {
        bootstrap();
        require_once Step::$input['file'];
    }
    take_step();
} catch (Throwable $error) {
    Step::$order['answer'] ? answer(['error' => describe($error)]) : throw $error;
}
