--TEST--
bench measures functions and PHPBench's classes, without the cost of its loop
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$functions = <<<'PHP'
    <?php
    function step() { return getmypid(); }
    function benchNothing() {}
    function benchThree() { for ($i = 0; $i < 3; $i++) { step(); } }
    function benchMany() { for ($i = 0; $i < 300; $i++) { step(); } }
    PHP;
$class = <<<'PHP'
    <?php
    use PhpBench\Attributes as Bench;

    #[Bench\BeforeMethods('setUp'), Bench\AfterMethods('tearDown')]
    final class ListBench
    {
        private array $items;
        private int $calls = 0;
        public function setUp(array $parameters): void { $this->items = range(1, $parameters['size']); }
        public function tearDown(): void { $this->calls % 7 === 0 || throw new Exception("$this->calls calls"); }
        public function sizes() { yield 'few' => ['size' => 2]; yield 'more' => ['size' => 5]; }

        #[Bench\ParamProviders('sizes'), Bench\Revs(7), Bench\Sleep(1)]
        public function benchWalk(array $parameters): void { $this->calls++; foreach ($this->items as $_) { getmypid(); } }

        /**
         * @ParamProviders({"sizes"})
         * @Revs(14)
         */
        public function benchCount(): void { $this->calls++; getmypid(); }
    }
    PHP;
$project = new Project(['b/functions.php' => $functions, 'b/ListBench.php' => $class], null);

$bench = $project->document('bench', 'b', '--counts', '-n', '5');
$calls = array_column($bench['benchmarks'], 'median', 'name');
check_same([
    'benchNothing' => 0, 'benchThree' => 6, 'benchMany' => 600,
    'ListBench::benchWalk [few]' => 2, 'ListBench::benchWalk [more]' => 5,
    'ListBench::benchCount [few]' => 1, 'ListBench::benchCount [more]' => 1,
], $calls, 'the calls that one call makes');
check_same([7, 7, 14, 14], array_slice(array_column($bench['benchmarks'], 'repeats'), 3), 'revolutions');
check_same(["PHPBench's Sleep is not honoured."], $bench['notes'], 'what is not honoured');
check_matches('/benchCount \[more\] .* best\n.*benchWalk \[more\] .* 5\.00 times as much/', $bench['report'], 'the ranking');

$timed = array_column($project->document('bench', 'b/functions.php', '--time', '1')['benchmarks'], null, 'name');
check($timed['benchThree']['repeats'] > $timed['benchMany']['repeats'], 'a quicker one is repeated more often');
check($timed['benchMany']['median'] > 10 * $timed['benchThree']['median'], 'a time is of one call');

$project->edit('b/functions.php', '$i < 3;', '$i < 4;')->write(['b/more.php' => '<?php function benchNew() {}']);
$bench = $project->document('bench', 'b', '--counts', '-n', '5', '--against', 'main', '--check', '--filter', 'benchT*', '--filter', 'N');
check_same([1, ['benchNothing' => 'same', 'benchThree' => 'worse', 'benchNew' => 'same']], [$bench['exit'], array_column($bench['benchmarks'], 'verdict', 'name')], 'verdicts');

$project->configure(['scenarios' => ['functions' => ['bench' => 'b/functions.php', 'budgets' => ['function_calls' => 100]]]]);
$check = $project->document('check', '--against', 'main');
check_same(1, $check['exit'], 'as a scenario');
check_matches('/benchThree: \d+% more .*benchMany is over budget/s', $check['report'], 'with a budget for each');

$odd = <<<'PHP'
    <?php
    abstract class Stack { #[PhpBench\Attributes\BeforeMethods('fill')] abstract public function benchPop(); }
    final class StackBench extends Stack {
        private array $items;
        public function fill() { $this->items = [1]; }
        public function benchPop() { array_pop($this->items) ?? throw new Exception('empty'); }
        public function benchYield() { yield 1; }
        public function benchStep() { work(); }
        public function benchLater() { later(); }
        public function benchBroken() { throw new Exception('left out'); }
    }
    require __DIR__ . '/../work.php';
    PHP;
$project->write(['work.php' => '<?php function work() {}', 'c/old.php' => '']);
$good = $project->commit('Work');
$project->write(['c/odd.php' => $odd, 'work.php' => '<?php function work() { getmypid(); } function later() {}']);
$bench = $project->document('bench', 'c', '--counts', '-n', '5', '--against', 'main', '--filter', 'Pop', '--filter', 'Yield', '--filter', 'St?p', '--filter', 'Later');
check_same(['StackBench::benchPop' => 1, 'StackBench::benchStep' => 10, 'StackBench::benchLater' => 10], array_column($bench['benchmarks'], 'repeats', 'name'), 'one that uses up its input');
check_same(['same', 'worse'], array_column($bench['benchmarks'], 'verdict'), 'a new file measures old code');
check_matches('/benchYield is a generator.*benchLater fails at main/s', implode($bench['notes']), 'what was left out');

$project->edit('c/odd.php', "throw new Exception('left out');", '')->configure(['scenarios' => ['odd' => ['bench' => 'c']]]);
$bad = $project->commit('More work');
check_same($bad, $project->document('bisect', $good, $bad)['commit'], 'bisect lends the file too');

$project->write(['marks.php' => '<?php function benchMarks() { benchseg_begin("own"); benchseg_end(); }']);
$project->write(['throws.php' => '<?php function benchFails() { throw new Exception("no luck"); }', 'none.php' => '<?php']);
foreach (['marks.php' => 'begins or ends a segment', 'throws.php' => 'no luck', 'none.php' => 'starts with "bench"', 'missing.php' => 'no file'] as $file => $message) {
    $outcome = $project->benchseg(['bench', $file]);
    check($outcome->status === 2 && str_contains($outcome->err, $message), $file, $outcome->err);
}
?>
--EXPECT--
ok
