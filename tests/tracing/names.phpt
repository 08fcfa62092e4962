--TEST--
Every kind of function has its own lasting name
--FILE--
<?php
require __DIR__ . '/../support/profiles.inc';

function plain() {}
trait Greets { function hello() {} }
class Base { function inherited() {} static function make() {} }
class Child extends Base { use Greets { hello as hi; } function __call($name, $arguments) {} function __invoke() {} }
enum Suit { case Hearts; }

function methods() {
    $child = new Child();
    $child->inherited(); Child::make(); $child->hello(); $child->hi(); $child->missing(); $child();
    plain(...)(); $child->inherited(...)(); $child->missing(...)();
}
check_calls('>methods:1 methods>Base::inherited:2 methods>Base::make:1 methods>Child::hello:1 methods>Child::hi:1
    methods>Child::__call:2 methods>Child::__invoke:1 methods>plain:1', traced('methods'), 'methods');

function nameless() {
    $one = fn () => 1;
    $two = function () use ($one) { $one(); };
    $two(); $two->call(new Base()); $one->__invoke();
    (new class extends Base { function own() {} })->own();
}
[$one, $two, $class] = [__LINE__ - 5, __LINE__ - 4, __LINE__ - 2];
$profile = traced('nameless');
check_calls(">nameless:1 nameless>{closure:$two}:2 {closure:$two}>{closure:$one}:2 nameless>{closure:$one}:1
    nameless>class@anonymous:$class::own:1", $profile, 'closures');
check(isset(rows_of($profile)['{closure:' . __FILE__ . ":$one}"]), 'a closure has its whole path');

function builtins() { md5('a'); md5(...)('b'); Suit::cases(); (new ArrayObject())->count(); array_map('plain', [1, 2]); }
check_calls('>builtins:1 builtins>md5:2 builtins>Suit::cases:1 builtins>ArrayObject::__construct:1
    builtins>ArrayObject::count:1 builtins>array_map:1 array_map>plain:2', traced('builtins', 0), 'built-ins');

function short_lived() { for ($i = 0; $i < 3; $i++) { eval(str_repeat("\n", $i) . '(function () {})();'); } }
check_same(3, count(preg_grep('/^{closure/', array_keys(rows_of(traced('short_lived'))))), 'code that is freed, and whose address is used again');

$long = 'f' . str_repeat('x', 5000);
eval("function $long() {}");
check_calls(">$long:1", traced($long), 'a long name');
?>
--EXPECT--
ok
