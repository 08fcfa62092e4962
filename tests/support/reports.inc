<?php

require_once __DIR__ . '/profiles.inc';

const AWKWARD_NAMES = ['</script><script>alert(1)</script>', 'a;b', '=1+1', "bad\xff", "two\nlines", '(1) x', "\e[2J"];

function saved(string $content, ?string $name = null): string
{
    static $count = 0;
    $path = scratch($name ?? 'file' . ++$count);
    file_put_contents($path, $content);
    return $path;
}

/** What `benchseg report` prints, when it succeeds. */
function report(string|int ...$arguments): string
{
    $outcome = benchseg(['report', ...$arguments]);
    check_same(0, $outcome->status, "report's exit code, with: $outcome->err");
    return $outcome->out;
}

/** For each function, its calls and then the self and inclusive cost in each metric. */
function costs(string|int ...$arguments): array
{
    $lines = array_slice(explode("\n", trim(report('--format', 'csv', ...$arguments))), 1);
    $rows = array_map(fn ($line) => str_getcsv($line, escape: ''), $lines);
    $costs = array_combine(array_column($rows, 0), array_map(fn ($row) => implode(' ', array_slice($row, 3)), $rows));
    ksort($costs);
    return array_map('trim', $costs);
}

function sorted_lines(string $text): array
{
    $lines = explode("\n", trim($text));
    sort($lines);
    return $lines;
}

/** A traced profile with recursion, memory and awkward names. */
function rich_profile(): Benchseg\Profile
{
    $down = function (int $depth) use (&$down) {
        return $depth ? $down($depth - 1) : str_repeat('x', 100000 + $depth);
    };
    return traced(function () use ($down) {
        $down(3);
        foreach (AWKWARD_NAMES as $name) {
            $section = benchseg_section($name);
            usleep(100);
            $section->end();
        }
    }, BENCHSEG_CPU | BENCHSEG_MEMORY);
}

function total_ns(Benchseg\Profile $profile): int
{
    return (int) round(rows_of($profile)['main()']['real'] * 1e6);
}

function needs_viewers(string ...$programs): void
{
    needs_programs('node', ...$programs);
    skip_unless(is_dir(project('tests/viewers/node_modules')), 'run "npm install" in tests/viewers');
}

function viewer(string $script, string|int ...$arguments): array
{
    $command = ['node', project("tests/viewers/$script"), ...array_map('strval', $arguments)];
    $outcome = execute($command, ['CHROMIUM' => (string) find_program('chromium'), 'HOME' => scratch()]);
    return json_decode($outcome->out, true) ?? throw new RuntimeException("$script failed:\n$outcome->err");
}

/** What a browser shows after each of the steps of tests/viewers/explore.js. */
function browse(array $steps): array
{
    $seen = viewer('explore.js', json_encode($steps));
    check_same([], $seen['faults'], 'errors in the browser');
    return $seen;
}

/** The path of a page that `report` writes. */
function page_of(string|int ...$arguments): string
{
    report(...[...$arguments, '--html', $path = scratch(uniqid() . '.html')]);
    return $path;
}

/**
 * Saves a profile whose stacks are given as "main();f@FILE:LINE;g" => [calls, self cost]. A frame that is only passed
 * through has one call.
 */
function profile_of(array $stacks, string $metric = 'allocations', array $more = []): string
{
    $functions = $nodes = [];
    foreach ($stacks as $stack => [$calls, $cost]) {
        $path = '';
        foreach (explode(';', $stack) as $frame) {
            [$name, $file, $line] = preg_split('/@|:(?=\d+$)/', $frame) + [1 => null, 2 => 1];
            $functions[$frame] ??= ['name' => $name, 'file' => $file, 'line' => $file ? (int) $line : null];
            $place = fn (string $key, array $in): ?int => isset($in[$key]) ? array_search($key, array_keys($in)) : null;
            $nodes["$path;$frame"] ??= [$place($path, $nodes), $place($frame, $functions), 1, null, null, 0];
            $path .= ";$frame";
        }
        $nodes[$path] = array_replace($nodes[$path], [2 => $calls, 5 => $cost]);
    }
    $document = ['format' => 'benchseg-profile', 'version' => 1, 'metrics' => [$metric]] + $more;
    return saved(json_encode($document + ['functions' => array_values($functions), 'nodes' => array_values($nodes)]));
}

/** Writes files, given as path => content, below a scratch folder, and returns that folder. */
function tree(string $folder, array $files): string
{
    foreach ($files as $path => $content) {
        is_dir(dirname(scratch("$folder/$path"))) || mkdir(dirname(scratch("$folder/$path")), recursive: true);
        file_put_contents(scratch("$folder/$path"), $content);
    }
    return scratch($folder);
}
