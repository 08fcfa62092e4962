--TEST--
By default, a worker's jobs have instructions too
--SKIPIF--
<?php
require __DIR__ . '/../support/instructions.inc';
needs_counter();
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../support/instructions.inc';

$worker = fn (int $turns) => '<?php while (true) { benchseg_begin("job"); ' . busy($turns) . ' benchseg_end(); }';
echo verdict_of(gate($worker(1000), $worker(1300), ['cli' => true, 'segments' => true, 'runs' => 40])), "\n";
?>
--EXPECT--
exit 1, worse in instructions by typical
