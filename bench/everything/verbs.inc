<?php

// The verbs' rows of everything.php. The floor of a measurement is PHP serving its requests without benchseg, and that
// of a report is PHP parsing the file. Each row is a function of the size.

const MANY = 100; // requests
const FEW = 10;
const COUNTED = 26; // by a scenario's first look
const SAVING = ['json', 'csv', 'markdown', 'html'];
const EXPORTS = ['table', 'tree', 'folded', 'callgrind', 'speedscope', 'pprof', 'xhprof', ...SAVING];
const DECODING = 'json_decode(file_get_contents($path), true, 100000)';

function timing(array $command, array $env = [], ?string $folder = null): Closure
{
    return fn (): float => seconds_of($command, $env, $folder);
}

function command(array $arguments, ?Project $in = null): Closure
{
    return timing([project('bin/benchseg'), ...$arguments], $in?->environment() ?? [], $in?->folder);
}

function times(int $count, Closure ...$parts): Closure
{
    return fn (): float => $count * array_sum(array_map(fn (Closure $part): float => $part(), $parts));
}

function saving(string $format): array
{
    return $format ? ["--$format", scratch('saved')] : [];
}

/** `$tool` is that of Valgrind, if any. */
function serving(string $script, int $requests, ?string $tool = null): Closure
{
    $valgrind = match ($tool) {
        null => [],
        'none' => ['valgrind', '--tool=none'],
        'callgrind' => ['valgrind', '--tool=callgrind', '--callgrind-out-file=/dev/null'],
    };
    return timing([...$valgrind, php_cgi(), '-d', 'opcache.file_update_protection=0', '-T', $requests, $script]);
}

function parsing(string $path, string $code): Closure
{
    return timing([PHP_BINARY, '-n', '-d', 'memory_limit=-1', '-r', "\$path = \$argv[1]; $code;", $path]);
}

/** Checking out one commit, and serving its page. */
function visiting(Project $project): Closure
{
    $checkout = timing(['git', 'checkout-index', '-af', '--prefix=' . scratch('floor/')], [], $project->folder);
    return times(1, $checkout, serving("$project->folder/index.php", COUNTED));
}

function measuring(string $verb, array $options = [], ?string $tool = null): Closure
{
    [$sides, $processes, $requests] = [$verb === 'run' ? 1 : 2, $tool ? 1 : 2, $tool ? FEW : MANY];
    $plan = ['--processes', $processes, '--warmup', 2, '--runs', $requests - 3];

    return fn (int $size): Race => new Race(
        command([$verb, ...array_fill(0, $sides, page($size)), ...$plan, ...$options]),
        times($sides * $processes, serving(page($size), $requests, $tool))
    );
}

function measuring_rows(): Generator
{
    foreach (['run', 'compare'] as $verb) {
        foreach (['', ...SAVING] as $format) {
            yield rtrim("$verb --$format", ' -') => measuring($verb, saving($format));
        }
        foreach (['--counts' => null, '--instructions' => 'none', '--callgrind' => 'callgrind'] as $method => $tool) {
            yield "$verb $method" => measuring($verb, [$method], $tool);
        }
    }
    yield 'compare --profile' => measuring('compare', ['--profile']);
    yield 'run, a response of 10 MB' => function (int $size): Race {
        $script = long_page(10 * $size);
        return new Race(
            command(['run', $script, '--processes', 1, '--warmup', 2, '--runs', FEW - 3, '--expect-text', 'end']),
            timing(['sh', '-c', '"$@" >"$0"', scratch('response'), php_cgi(), '-T', FEW, $script])
        );
    };
    yield 'run --segments, 2,000 jobs' => function (int $size): Race {
        $worker = script("for (\$i = 0; \$i < 2000 * $size; \$i++) {
            function_exists('benchseg_begin') && benchseg_begin('job ' . \$i % 5);
            json_decode(json_encode(range(1, 1000)));
        }");
        return new Race(
            command(['run', $worker, '--cli', '--segments', '--processes', 2, '--runs', 2000 * $size]),
            times(2, timing([PHP_BINARY, $worker]))
        );
    };
    foreach (['', ...SAVING] as $format) {
        yield rtrim("record --$format", ' -') => function (int $size) use ($format): Race {
            $php = [php_cgi(), '-T', MANY, page($size)];
            return new Race(command(['record', ...saving($format), '--', ...$php]), timing($php));
        };
    }
    yield 'bench, 10 benchmarks' => function (int $size): Race {
        $code = array_map(fn (int $i): string => "function bench$i() { return range(0, $i); }", range(1, 10 * $size));
        [$loops, $seconds_of_a_loop] = [20, 0.002];
        return new Race(
            command(['bench', script(implode("\n", $code)), '--processes', 2, '--runs', $loops / 2]),
            fn (): float => count($code) * $loops * $seconds_of_a_loop
        );
    };
}

function profiling_rows(): Generator
{
    $ways = ['', '--cpu', '--memory', '--sample', '--lines', '--allocations', '--format=html', '--format=perfetto'];
    $tools = array_fill_keys($ways, null) + ['--instructions' => 'none', '--callgrind' => 'callgrind'];

    foreach ($tools as $way => $tool) {
        yield rtrim("profile $way") => fn (int $size): Race => new Race(
            command(['profile', page($size), '--warmup', 2, '--runs', FEW - 3, ...array_filter([$way])]),
            serving(page($size), FEW, $tool)
        );
    }
}

function profile_file(int $size, string $format = 'json'): string
{
    return saved("profile-$size.$format", ['profile', page(5 * $size), '--format', $format, '-o']);
}

function measurement_file(int $size, string $verb): string
{
    $scripts = array_fill(0, $verb === 'run' ? 1 : 2, script('', 'empty.php'));
    return saved("$verb-$size.json", [$verb, ...$scripts, '--processes', 5, '--runs', 1000 * $size, '--json']);
}

function reporting(string $path, array $options = [], string $code = DECODING): Race
{
    return new Race(command(['report', $path, ...$options]), parsing($path, $code));
}

function reporting_rows(): Generator
{
    $views = ['--bottom-up', '--by=class', '--only-own', '--function=*::handle'];
    foreach ([...preg_filter('/^/', '--format=', EXPORTS), ...$views] as $view) {
        yield "report of a profile $view" => fn (int $size): Race => reporting(profile_file($size), [$view]);
    }
    yield 'report --diff' => fn (int $size): Race =>
        reporting(profile_file($size), ['--diff', profile_file($size)], DECODING . ';' . DECODING);

    $splitting = 'foreach (file($path) as $line) { preg_split("/[; ]/", $line); }';
    $readers = [
        'folded' => $splitting,
        'callgrind' => $splitting,
        'speedscope' => DECODING,
        'xhprof' => 'unserialize(file_get_contents($path))',
        'pprof' => 'unpack("C*", file_get_contents($path))',
    ];
    foreach ($readers as $format => $code) {
        yield "report of $format" => fn (int $size): Race => reporting(profile_file($size, $format), [], $code);
    }
    foreach (['run', 'compare'] as $verb) {
        foreach (['', ...SAVING] as $format) {
            yield rtrim("report of a $verb --$format", ' -') =>
                fn (int $size): Race => reporting(measurement_file($size, $verb), saving($format));
        }
    }
    yield 'report of a log' => fn (int $size): Race =>
        reporting(log_file($size), [], 'foreach (file($path) as $line) { json_decode($line, true); }');
}

function checking(string $measure, string $format): Closure
{
    return function (int $size) use ($measure, $format): Race {
        $project = repository(1, 2 * $size, ['measure' => $measure]);
        $passes = [serving("$project->folder/index.php", 2 * $size * COUNTED)];
        if ($measure === 'auto') {
            $passes[] = serving("$project->folder/index.php", 2 * $size * FEW, 'none');
        }
        return new Race(command(['check', '--against', 'HEAD', ...saving($format)], $project), times(2, ...$passes));
    };
}

function project_rows(): Generator
{
    yield 'check, 2 pages' => checking('auto', '');
    foreach (['', ...SAVING, 'junit'] as $format) {
        yield rtrim("check, 2 pages by counts --$format", ' -') => checking('counts', $format);
    }
    yield 'check, copy of 20,000 files' => function (int $size): Race {
        $project = repository(1, 1, ['measure' => 'counts', 'copy' => 'ignored']);
        fill($folder = "$project->folder/ignored", 20000 * $size);
        $copying = timing(['sh', '-c', 'cp -a "$0" "$1" && rm -r "$1"', $folder, scratch('copy')]);
        return new Race(command(['check', '--against', 'HEAD'], $project), times(2, $copying, visiting($project)));
    };
    foreach (['history', 'bisect'] as $verb) {
        yield "$verb, 30 commits" => function (int $size) use ($verb): Race {
            $commits = 30 * $size;
            $project = once("history $size", fn (): Project => repository($commits, 1, ['measure' => 'counts']));
            $first = 'HEAD~' . ($commits - 1);
            [$arguments, $visits] = $verb === 'history'
                ? [["$first..", '--commits', $commits], $commits]
                : [[$first, 'HEAD'], 2 + (int) ceil(log($commits, 2))];
            return new Race(command([$verb, ...$arguments], $project), times($visits, visiting($project)));
        };
    }
    yield 'init, 4 links' => function (int $size): Race {
        $link = fn (int $i): string => '<a href="/' . str_repeat('page/', $i) . '">page</a>';
        $page = implode(array_map($link, range(1, 4 * $size))) . '<?= $_SERVER["REQUEST_URI"];';
        $project = new Project(['index.php' => $page], null);
        $init = ['sh', '-c', '"$0" init && rm benchseg.json', project('bin/benchseg')];
        return new Race(
            timing($init, $project->environment(), $project->folder),
            times(4 * $size, serving("$project->folder/index.php", 1))
        );
    };
}

return [...measuring_rows(), ...profiling_rows(), ...reporting_rows(), ...project_rows()];
