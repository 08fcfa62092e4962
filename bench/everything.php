<?php

// Times every verb, in each of its methods and output formats, and each function of the extension. Each runs on a small
// input and on one ten times as large, beside the least that its work could take. Then it weighs the command's memory.
//   php bench/everything.php [PATTERN]      only the rows whose names match this regular expression

require __DIR__ . '/common.inc';
require __DIR__ . '/everything/inputs.inc';

const SIZES = [1, 10];
const TARGET = 3;
const ENOUGH_SECONDS = 1;
const MOST_ROUNDS = 5;

/** Work to time, and the least that it could take. Each closure does its work once, and returns the seconds. */
final class Race
{
    public function __construct(public Closure $ours, public Closure $floor)
    {
    }

    /** @return array{float, float} the medians, of rounds in which the two take turns */
    public function run(): array
    {
        for ($ours = $floor = []; count($ours) < MOST_ROUNDS && array_sum($ours) < ENOUGH_SECONDS;) {
            $ours[] = ($this->ours)();
            $floor[] = ($this->floor)();
        }
        return [median($ours), median($floor)];
    }
}

/** @var array<string, callable(int): Race> by name; each is given the size */
$races = (require __DIR__ . '/everything/verbs.inc') + (require __DIR__ . '/everything/functions.inc');
$loads = require __DIR__ . '/everything/memory.inc';
$pattern = '~' . ($argv[1] ?? '') . '~';
$heading = sprintf('%10s %10s %6s', 'ms', 'floor', 'ratio');
$over = [];

printf("%-44s%s   %s\n", 'small, and ten times as large', $heading, $heading);
foreach (preg_grep($pattern, array_keys($races)) as $name) {
    printf('%-44s', $name);
    foreach (SIZES as $size) {
        [$ours, $floor] = $races[$name]($size)->run();
        printf('%10.3f %10.3f %6.1f   ', $ours * 1e3, $floor * 1e3, $ours / $floor);
        $over[$name] = max($over[$name] ?? 0, $ours / $floor);
    }
    echo "\n";
}
if ($over) {
    $misses = array_filter($over, fn (float $ratio): bool => $ratio > TARGET);
    figure('rows over the target', count($misses) . ' of ' . count($over));
    figure('the worst ratio: ' . array_search(max($over), $over), sprintf('%.1f', max($over)), (string) TARGET);
}
foreach (preg_grep($pattern, array_keys($loads)) as $name) {
    [$arguments, $bytes] = $loads[$name](max(SIZES));
    figure(sprintf('%s of %.0f MB', $name, $bytes / 1e6), sprintf('%.0f MB', peak_bytes_of($arguments) / 1e6));
}
