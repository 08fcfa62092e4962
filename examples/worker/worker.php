<?php

// A command-line worker that takes the names of its jobs as arguments, and marks each job as a segment.

$jobs = [
    'sort' => function (): void {
        $numbers = array_map('crc32', range(1, 10000));
        sort($numbers);
    },
    'hash' => function (): void {
        hash('sha256', str_repeat('oak', 100000));
    },
];

foreach (array_slice($argv, 1) as $name) {
    benchseg_begin($name);
    $jobs[$name]();
    benchseg_end();
}
