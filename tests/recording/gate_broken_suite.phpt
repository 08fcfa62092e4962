--TEST--
A suite that breaks off, or that runs nothing, is never green
--SKIPIF--
<?php
require __DIR__ . '/recording.inc';
needs_phpunit();
?>
--FILE--
<?php
require __DIR__ . '/recording.inc';

$project = blog(listing('testList', 1) . 'function testLast() { $this->assertTrue(class_exists("Broken")); }', ['src/Broken.php' => '<?php class Broken {}']);

echo verdict($project->edit('src/Broken.php', '{}', 'implements Countable {}'));
echo verdict($project->edit('src/Broken.php', 'class Broken implements Countable {}', 'exit;'));
echo verdict(blog(listing('testList', 1))->edit('phpunit.xml', '<directory>', '<directory suffix="Spec.php">'));
echo verdict(blog('', settings: ['command' => 'no-such-program']));
echo verdict(blog('', settings: ['command' => 'true']));
echo verdict(blog('function testFails() { $this->fail(); }'));
echo verdict(blog(listing('testList', 1) . implode(array_map(fn ($i) => "function test$i() { \$this->fail(); }", range(1, 10)))));
echo verdict(blog('', settings: ['command' => 'sleep 60', 'timeout' => 0.2]));
?>
--EXPECTF--
exit 2
the command exited with status %d, as its suite broke off at BlogTest::testLast
exit 2
the command exited with status %d, as its suite broke off at BlogTest::testLast
exit 2
the command exited with status %d, and ran no test or request, although it does in the base
exit 2
the command exited with status 127, and no PHP of it was recorded
exit 2
the command exited with status 0, and no PHP of it was recorded
exit 2
the command exited with status 1, and none of its tests or requests worked
exit 2
the command exited with status 1, and most of its tests or requests failed
exit 2
the command did not end within 0.2 s
