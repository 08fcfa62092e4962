--TEST--
Annotations and attributes are inherited as under PHPBench, from a class beside the file
--SKIPIF--
<?php
require __DIR__ . '/bench.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/bench.inc';

count_calls(new Project([
    'b/Annotated.php' => '<?php class Annotated extends Base { function benchOwn() {} function step() {} }',
    'b/Attributed.php' => '<?php
        #[PhpBench\Attributes\Revs(4)] abstract class Root {
            #[PhpBench\Attributes\Revs(9)] function benchOwn() {}
            #[PhpBench\Attributes\Subject] function step() {}
        }
        #[PhpBench\Attributes\Revs(5)] class Attributed extends Root { function benchOwn() {} function step() {} }',
    'b/Base.php' => '<?php abstract class Base {
        const MANY = 3;
        /** @Revs(self::MANY) */ function benchOwn() {}
        /** @Subject @Revs(2) */ function step() {}
        /** @Skip */ function benchSkipped() {}
    }',
], null), 'b');
?>
--EXPECT--
exit 0
Annotated::benchOwn: 0 calls, 3 repeats
Annotated::step: 0 calls, 2 repeats
Attributed::benchOwn: 0 calls, 4 repeats
Attributed::step: 0 calls, 4 repeats
Annotated::benchSkipped is skipped.
