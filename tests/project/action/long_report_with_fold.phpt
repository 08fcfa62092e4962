--TEST--
A comment that is cut within a fold closes it
--SKIPIF--
<?php
require __DIR__ . '/../../support/action.inc';
needs_action();
?>
--FILE--
<?php
require __DIR__ . '/../../support/action.inc';

$origin = Project::withPage();
$event = pull_request($origin, add_query(...));

new Job(checkout($origin, 'merge'), $event + reporting("{ echo '<details>'; yes 'A line of the report' | head -n 9000; }"));
echo implode("\n", preg_grep('/details>/', explode("\n", comments()[0])));
?>
--EXPECT--
<details>
</details>
