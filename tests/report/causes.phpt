--TEST--
A difference names the own function at which the call trees part
--EXTENSIONS--
benchseg
--SKIPIF--
<?php
require __DIR__ . '/../support/reports.inc';
needs_command();
?>
--FILE--
<?php
require __DIR__ . '/../support/reports.inc';

/** A name in capitals is a library's, one that starts with "_" is a built-in, and any other is the project's. */
function side(string $root, array $stacks, string $metric, array $more = []): string
{
    $place = fn ($found) => $found[0] . ($found[0] === strtoupper($found[0]) ? "@$root/vendor/acme/lib/$found[0].php" : "@$root/src/$found[0].php:7");
    $keys = array_map(fn ($stack) => 'main();' . preg_replace_callback('/\b[a-zA-Z]\w*/', $place, $stack), array_keys($stacks));
    return profile_of(array_combine($keys, $stacks), $metric, $more);
}

function causes(array $before, array $changes, string $metric = 'allocations', array $options = []): array
{
    $after = array_filter($changes + $before);
    return document(['report', '--diff', side('/a', $before, $metric), side('/elsewhere/b', $after, $metric), ...$options])['causes'];
}

function sentence(array $before, array $changes): string
{
    return explode("\n", report('--diff', side('/a', $before, 'allocations'), side('/b', array_filter($changes + $before), 'allocations')))[2];
}

$in_short = fn (array $causes) => array_map(fn ($cause) => "$cause[name] $cause[kind] $cause[change]", $causes);
$base = ['KERNEL;page' => [1, 10], 'KERNEL;page;find' => [1, 5], 'KERNEL;page;find;ORM' => [1, 100], 'KERNEL;page;show' => [10, 50], 'KERNEL;EVENTS' => [3, 20]];

check_same([], causes($base, []), 'the same code in another folder');

$loop = ['KERNEL;page;find' => [11, 55], 'KERNEL;page;find;ORM' => [11, 1100]];
[$cause] = causes($base, $loop);
check_same(['page', '/elsewhere/b/src/page.php', 7, 1050, ['page', 'find', 'ORM']], [$cause['name'], $cause['file'], $cause['line'], $cause['change'], $cause['path']], 'a loop');
check_same('`page` (src/page.php:7) now causes 1,050 more allocations: it calls `find` 11 times instead of once.', sentence($base, $loop), 'in words');
check_same(['page calls -1050'], $in_short(causes($loop + $base, $base)), 'the other way');

check_same(['show self 40'], $in_short(causes($base, ['KERNEL;page;show' => [10, 90]])), 'its own code');
check_same(['show calls 40'], $in_short(causes($base, ['KERNEL;page;show;_sort' => [10, 40]])), 'a new built-in');
check_same(['page nearest 40'], $in_short(causes($base, ['KERNEL;page;show' => [10, 90]], options: ['--exclude', 'sh*'])), 'an excluded function');
check_same(['ORM self 80'], $in_short(causes($base, ['KERNEL;page;find;ORM' => [1, 180]], options: ['--own', '/elsewhere/b/vendor/acme', '--own', '/a/vendor/acme'])), '--own');
check_same(['page calls 1050'], $in_short(causes($base, $loop, options: ['--by', 'package', '--only-own'])), 'whatever the table shows');

$listener = ['KERNEL;EVENTS;audit' => [1, 5], 'KERNEL;EVENTS;audit;LOG' => [1, 60]];
check_same('`audit` (src/audit.php:7) now causes 65 more allocations: `EVENTS` now calls it once.', sentence($base, $listener), 'a listener');

$hooks = array_fill_keys(array_map(fn ($i) => "KERNEL;page;step$i;hooks;call", range(1, 9)), [1, 1]) + $base;
$handler = ['KERNEL;page;step1;hooks;call' => [2, 2], 'KERNEL;page;step1;hooks;call;audit' => [1, 60]];
check_same(['audit called 60'], $in_short(causes($hooks, $handler)), 'a handler of hooks that own code runs');

$lazy = ['KERNEL;page;show;LIST' => [10, 0]] + $base;
check_matches('/^`show` .* is the nearest own code above 300 more allocations. Beneath it, `LIST` now calls `ORM` 10 times. The reason may lie elsewhere/', sentence($lazy, ['KERNEL;page;show;LIST;ORM' => [10, 300]]), 'lazy loading');

$wrapped = array_combine(str_replace('KERNEL;page', 'KERNEL;guard;page', array_keys($base)), $base);
check_same(['guard called 30'], $in_short(causes($base, ['KERNEL;guard' => [1, 30]] + $wrapped + array_map(fn () => null, $base))), 'a middleware answers for itself alone');

// The first to need a service pays for it. Here that is now "show", which has not changed.
$service = ['KERNEL;page;find;BOOT' => [1, 5000]] + $base;
$moved = ['KERNEL;page;find;BOOT' => null, 'KERNEL;page;show;BOOT' => [1, 5000], 'KERNEL;page' => [1, 110]];
check_same(['page self 100'], $in_short(causes($service, $moved)), 'work that has only moved');

$spread = fn (int $cost) => array_fill_keys(array_map(fn ($i) => "KERNEL;page;list;part$i", range(1, 20)), [1, $cost]);
check_same('list nearest 200', $in_short(causes($spread(10) + $base, $spread(20)))[0], 'a change that is spread over many functions');
check_same(['show self 90', 'page self 40'], $in_short(causes($base, ['KERNEL;page' => [1, 50], 'KERNEL;page;show' => [10, 140], 'KERNEL;page;find' => [1, 6]])), 'two causes');

// Times from one profile each.
$slower = array_map(fn ($node) => [$node[0], 2 * $node[1]], $base);
check_same([], causes($base, $slower, 'wall_ns'), 'a slower machine');
check_same([], causes($base, ['KERNEL;page;show' => [10, 65]], 'wall_ns'), 'a change within the noise');
check_same(['show self 200'], $in_short(causes($base, ['KERNEL;page;show' => [10, 250]], 'wall_ns')), 'one beyond it');
check_same('audit', causes($base, $listener + $slower, 'wall_ns')[0]['name'], 'new calls on a slower machine');

$sum = side('/b', array_map(fn ($node) => [20 * $node[0], 20 * $node[1]], ['KERNEL' => [1, 0]] + $loop + $base), 'wall_ns', ['terms' => 20]);
$text = report('--diff', $one = side('/a', $base, 'wall_ns'), $sum);
check_matches('/^Total: 185 to 1235 wall_ns per request.*\nWarning: .* may be noise/', $text, 'one request against twenty');
check_matches('/^  find .* 1 to 11$/m', $text, 'calls');
check_same('100 1100 100 1100 1 11', costs('--diff', $one, $sum)['ORM'], 'CSV');
check_matches('/Callers .*\n  page +1 to 11 .*Callees .*\n  ORM +1 to 11 /s', report('--diff', $one, $sum, '--function', 'fi*'), '--function');
?>
--EXPECT--
ok
