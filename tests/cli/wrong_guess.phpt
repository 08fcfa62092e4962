--TEST--
A wrong guess at an option leads to the right one
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$guesses = [
    'chekc', 'run --intructions', 'run --zzz=1', 'run -x', 'run --url', 'run --cli=yes', 'run --diff',
    'run --memory', 'compare --allocations', 'run --event cpu', 'profile --events cycles', 'profile --metric cpu_ns',
    'run --lines 5', 'profile --lines 5', 'profile --lines=5', 'run --segments --jobs 1000', 'run --segments --jobs 100',
    'check --setup make', 'bisect --expect-text Hello',
];
foreach ($guesses as $line) {
    echo strtok(benchseg(explode(' ', $line))->err, "\n"), "\n";
}
?>
--EXPECT--
benchseg: "chekc" is not a command; did you mean "check"?
benchseg: --intructions is not an option of "benchseg run"; did you mean "--instructions"?
benchseg: --zzz is not an option of "benchseg run"; --help lists its options
benchseg: -x is not an option of "benchseg run"; --help lists its options
benchseg: --url needs a value
benchseg: --cli takes no value
benchseg: --diff is not an option of "benchseg run"; --help lists its options
benchseg: --memory is not an option of "benchseg run"; the report has the peak memory, and "benchseg profile --allocations" shows what holds it
benchseg: --allocations is not an option of "benchseg compare"; --counts counts them, and "benchseg profile --allocations" shows who makes them
benchseg: --event is not an option of "benchseg run"; --events counts perf events
benchseg: --events is not an option of "benchseg profile"; --sample --event NAME samples on a perf event
benchseg: --metric is not an option of "benchseg profile"; --event chooses the cost to show
benchseg: --lines is not an option of "benchseg run"; --limit shows more rows, and "benchseg profile --lines" the lines of source
benchseg: --lines takes no value; --limit is the number of rows
benchseg: --lines takes no value; --limit is the number of rows
benchseg: --jobs must be a whole number from 1 to 256, not "1000"; it limits how much runs at once, and with --segments, --runs is the number of jobs
benchseg: --jobs has no effect here; it limits how much runs at once, and with --segments, --runs is the number of jobs
benchseg: --setup is not an option of "benchseg check"; give it as the key "setup" in benchseg.json
benchseg: --expect-text is not an option of "benchseg bisect"; give it as the key "expect_text" in benchseg.json
