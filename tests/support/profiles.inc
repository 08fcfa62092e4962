<?php

require_once __DIR__ . '/all.inc';

function traced(callable $work, int $flags = BENCHSEG_NO_BUILTINS, array $options = []): Benchseg\Profile
{
    benchseg_profile_start($flags, $options);
    $work();
    return benchseg_profile_stop();
}

function rows_of(Benchseg\Profile $profile): array
{
    return array_column($profile->functions(), null, 'name');
}

/** What holds for every traced profile. */
function check_consistent(Benchseg\Profile $profile): void
{
    $rows = rows_of($profile);
    $total = $rows['main()']['real'];
    check_between($total - 1e-5, $total + 1e-5, array_sum(array_column($rows, 'self_real')), 'self times add up');
    $faulty = array_filter($rows, fn ($row) => $row['calls'] < 1 || $row['self_real'] < 0
        || $row['self_real'] > $row['real'] || $row['real'] > $total || $row['min_real'] > $row['max_real']
        || $row['cpu'] < 0 || $row['cpu'] > $row['real']);
    check_same([], $faulty, 'rows out of bounds');
}

/** Checks the call counts, given as "caller>callee:count ...". A closure is named by its line. */
function check_calls(string $expected, Benchseg\Profile|array $profile, string $what): void
{
    if (is_object($profile)) {
        check_consistent($profile);
        $profile = $profile->edges();
    }
    $actual = [];
    foreach (array_diff_key($profile, ['main()' => 0]) as $key => $figures) {
        $actual[] = preg_replace(['/==>/', '/main\(\)/', '~:/[^:]*~'], ['>', '', ''], $key) . ":$figures[ct]";
    }
    $wanted = preg_split('/\s+/', $expected, flags: PREG_SPLIT_NO_EMPTY);
    sort($actual);
    sort($wanted);
    check_same(implode(' ', $wanted), implode(' ', $actual), $what);
}
