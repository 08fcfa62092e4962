<?php

require_once __DIR__ . '/../support/reports.inc';

/** A worker whose jobs "keep" run this code. Its jobs "read" only send a query. Both have the database $db. */
function worker(string $job, string $setup = ''): string
{
    return script('$db = new SQLite3(":memory:"); $db->exec("CREATE TABLE log (entry)"); ' . $setup . '
        for ($i = 0;; $i++) {
            benchseg_begin("keep"); ' . $job . ' benchseg_end();
            benchseg_begin("read"); $db->querySingle("SELECT $i"); benchseg_end();
        }');
}

/** What "run" says of leaks, under its table. */
function leaks_of(string $worker, array $env = []): string
{
    $report = benchseg(['run', $worker, '--cli', '--segments', '--processes', 2, '-n', 4000, '--warmup', 5], $env)->out;
    return explode("\n\n", $report)[2];
}
