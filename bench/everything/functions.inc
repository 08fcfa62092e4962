<?php

// The functions' rows of everything.php. A floor is PHP doing the same without benchseg: reading a column of the data,
// making the same result with unserialize() or implode(), or calling getrusage() for each reading.

const RUNS = 'for ($i = 0; $i < 1000 * $size; $i++) { benchseg_begin("job " . $i % (10 * $size)); } benchseg_end();
    $column = array_column(benchseg_runs(), "wall_ns");';
const PAGE = 'ob_start(); require $page; ob_end_clean();';
const CALLS = 'for ($i = 0; $i < 100 * $size; $i++) { "Library\\\\Service$i"::handle(3); }';
const PROFILE = 'benchseg_profile_start(); ' . PAGE . ' $profile = benchseg_profile_stop();
    $nodes = json_decode($profile->export("json"), true)["nodes"];';

const READING_RUNS = 'sort($column);';
const READING_NODES = 'array_sum(array_column($nodes, 5));';
const MAKING_RESULT = 'unserialize($serialized); implode($words);';

/** A new PHP runs `$setup`, and then times `$work` and `$floor`. The floor can make the work's `$result` again. */
function in_php(string $setup, string $work, string $floor): Closure
{
    $script = script('[, $size, $page] = $argv; $result = null; ' . $setup . '
        $start = hrtime(true); ' . $work . '; echo hrtime(true) - $start, " ";
        $serialized = serialize(is_array($result) ? $result : []);
        $words = is_string($result) ? preg_split("/\b/", $result) : [];
        $start = hrtime(true); ' . $floor . '; echo hrtime(true) - $start;');

    return function (int $size) use ($script): Race {
        $settings = ['extension' => project('modules/benchseg.so'), 'benchseg.count' => 'io', 'memory_limit' => -1];
        $php = [PHP_BINARY, ...defines($settings + ['benchseg.ring_size' => 1000 * $size])];
        $seconds = function (int $column) use ($php, $script, $size): float {
            $outcome = execute([...$php, $script, "$size", page($size)]);
            $outcome->status === 0 || throw new RuntimeException($outcome->out . $outcome->err);
            return explode(' ', $outcome->out)[$column] / 1e9;
        };
        return new Race(fn (): float => $seconds(0), fn (): float => $seconds(1));
    };
}

function repeated(string $setup, string $work, string $floor): Closure
{
    $loop = fn (string $code): string => "for (\$i = 0; \$i < 1000 * \$size; \$i++) { $code; }";
    return in_php($setup, $loop($work), $loop($floor));
}

function function_rows(): Generator
{
    yield 'benchseg_begin(), benchseg_end()' =>
        repeated('', 'benchseg_begin("job"); benchseg_end()', 'getrusage(); getrusage()');
    yield 'benchseg_current()' => repeated('', 'benchseg_current()', 'getrusage()');
    yield 'benchseg_label()' => repeated('', 'benchseg_label("route $i")', 'strtolower("route $i")');
    yield 'benchseg_status()' => repeated('', '$result = benchseg_status()', MAKING_RESULT);
    yield 'benchseg_section()' =>
        repeated('benchseg_profile_start();', 'benchseg_section("part")->end()', '(new ArrayObject())->count()');
    yield 'benchseg_operations()' => in_php(PAGE . 'benchseg_end();', '$result = benchseg_operations()', MAKING_RESULT);
    foreach (['runs()', 'summary("wall_ns", "segment")', 'totals()', 'report()', 'prometheus()', 'reset()'] as $call) {
        yield "benchseg_$call" => in_php(RUNS, "\$result = benchseg_$call", READING_RUNS . MAKING_RESULT);
    }
    $profilers = [
        'benchseg_profile_start()' => 'benchseg_profile_stop()',
        'benchseg_sample_start()' => 'benchseg_profile_stop()',
        'xhprof_enable()' => 'xhprof_disable()',
        'xhprof_sample_enable()' => 'xhprof_sample_disable()',
    ];
    foreach ($profilers as $start => $stop) {
        yield "$start, and its end" => in_php(PAGE, "$start;" . CALLS . $stop, CALLS);
    }
    yield 'benchseg_profile_snapshot()' =>
        in_php(PROFILE . 'benchseg_profile_start();' . CALLS, 'benchseg_profile_snapshot()', READING_NODES);
    yield 'Profile::overhead()' => repeated(PROFILE, '$profile->overhead()', 'spl_object_id($profile)');

    $formats = ['json', 'folded', 'callgrind', 'speedscope', 'pprof', 'xhprof'];
    $exports = array_map(fn (string $format): string => "export('$format')", $formats);
    foreach (['functions()', 'edges()', 'report()', 'tree(0)', 'merge($profile)', ...$exports] as $call) {
        yield "Profile::$call" => in_php(PROFILE, "\$result = \$profile->$call", READING_NODES . MAKING_RESULT);
    }
}

return [...function_rows()];
