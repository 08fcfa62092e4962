--TEST--
A method is found under any class that has it, and a closure counts for the function around it
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/edits.inc';

$classes = <<<'PHP'
    <?php
    namespace Shop;
    trait Counts {
        public function count(array $items) {
            return count($items) + 1;
        }
    }
    abstract class Base {
        const LIMIT = 1;
        abstract protected function other(int $one = 1);
        #[Pure([1])]
        public static function &list(array $items) {
            $items = array_map(function ($item) {
                return "{$item}" . 1;
            }, $items);
            return $items;
        }
    }
    class Cart extends Base {
        use Counts { count as size; }
        protected function other(int $one = 1) { return new class { function inner() { return 1; } }; }
    }
    PHP;
$page = '<?php require "shop.php"; echo (new Shop\Cart())->size(Shop\Cart::list([5]));';

echo edits_without_costs(Project::withPage([], ['index.php' => $page, 'shop.php' => $classes])->edit('shop.php', '1', '2'));
?>
--EXPECT--
script at shop.php:9: run
function Shop\Counts::count at shop.php:5: run
function Shop\Base::list at shop.php:11: run
function Shop\Cart::other at shop.php:21: not run
