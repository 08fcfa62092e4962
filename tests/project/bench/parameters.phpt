--TEST--
Each set of parameters is a benchmark, between its methods for before and after
--SKIPIF--
<?php
require __DIR__ . '/bench.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/bench.inc';

count_calls(new Project(['ListBench.php' => <<<'PHP'
    <?php
    use PhpBench\Attributes as Bench;

    #[Bench\BeforeMethods('setUp'), Bench\AfterMethods('tearDown')]
    final class ListBench
    {
        private array $items;
        private int $calls = 0;
        function setUp(array $parameters) { $this->items = range(1, $parameters['size']); }
        function tearDown() { $this->calls % 7 === 0 || throw new Exception("$this->calls calls"); }
        function sizes() { yield 'few' => ['size' => 2]; yield 'more' => ['size' => 5, 'closure' => fn () => 1]; }

        #[Bench\ParamProviders('sizes'), Bench\Revs(7), Bench\Sleep(1)]
        function benchWalk(array $parameters) { $this->calls++; foreach ($this->items as $_) { getmypid(); } }

        /**
         * @ParamProviders({"sizes"})
         * @Revs(14)
         */
        function benchCount() { $this->calls++; getmypid(); }
    }
    PHP], null), 'ListBench.php');
?>
--EXPECT--
exit 0
ListBench::benchWalk [few]: 2 calls, 7 repeats
ListBench::benchWalk [more]: 5 calls, 7 repeats
ListBench::benchCount [few]: 1 calls, 14 repeats
ListBench::benchCount [more]: 1 calls, 14 repeats
PHPBench's Sleep is not honoured.
