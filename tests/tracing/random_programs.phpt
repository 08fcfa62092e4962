--TEST--
Seeded random programs get their known call counts, with the JIT too
--FILE--
<?php
require __DIR__ . '/../support/profiles.inc';

// The program keeps a stack of names for each fiber, and so counts its own edges.
const PRELUDE = '$edges = []; $stack = ["main()"]; $fibers = [];
    function in($name) { global $edges, $stack; $key = end($stack) . "==>$name"; $edges[$key] = ($edges[$key] ?? 0) + 1; $stack[] = $name; }
    function out() { array_pop($GLOBALS["stack"]); }
    function away($switch) { $own = $GLOBALS["stack"]; try { $switch(); } finally { $GLOBALS["stack"] = $own; } }
    function attempt($call) { try { $call(); } catch (Exception) {} }';

function program(int $seed): string
{
    mt_srand($seed);
    $code = PRELUDE;
    for ($count = 14, $i = 0; $i < $count; $i++) {
        $body = '';
        for ($step = $i + 1 < $count ? mt_rand(1, 3) : 0; $step > 0; $step--) {
            $callee = 'f' . mt_rand($i + 1, min($i + 4, $count - 1));
            $body .= [
                "$callee();",
                "for (\$n = 0; \$n < 3; \$n++) { attempt('$callee'); }",
                "array_map('$callee', [1]);",
                "eval('$callee();');",
                "foreach (g$callee() as \$n);",
                "\$section = benchseg_section('s$step'); $callee();",
                "\$GLOBALS['fibers'][] = \$f = new Fiber('$callee'); attempt(fn () => away(\$f->start(...)));",
                "Fiber::getCurrent() && away(Fiber::suspend(...));",
                "if (mt_rand(0, 5) == 0) { throw new Exception(); } $callee();",
            ][mt_rand(0, 8)];
        }
        $code .= "function f$i() { in('f$i'); try { $body } finally { out(); } }
            function gf$i() { in('gf$i'); out(); yield; \$GLOBALS['stack'][] = 'gf$i'; try { f$i(); } finally { out(); } }\n";
    }
    return $code . 'mt_srand(1);
        benchseg_profile_start(BENCHSEG_CPU * (int) getenv("CPU"), ["include" => ["f[0-9]*", "gf*", getenv("CPU") ? "section.*" : ""]]);
        for ($round = 0; $round < 30; $round++) { attempt("f0"); }
        while ($f = array_pop($fibers)) { while ($f->isSuspended()) { attempt(fn () => away($f->resume(...))); } }
        $profile = benchseg_profile_stop();
        echo serialize([$edges, $profile->edges(), $profile->functions()]);';
}

$modes = has_opcache() ? [[], with_opcache(), [...with_opcache(true), '-dopcache.jit_hot_func=2', '-dopcache.jit_hot_loop=2']] : [[]];
foreach (range(1, 25) as $seed) {
    $script = script(program($seed));
    foreach ($modes as $mode => $options) {
        [$known, $edges] = unserialize(execute([PHP_BINARY, ...with_benchseg(), ...$options, $script])->out);
        $counts = array_map(fn ($figures) => $figures['ct'], $edges);
        check($known + ['main()' => 1] == $counts, "seed $seed, mode $mode", [$known, $counts]);
    }
    [$known, , $rows] = unserialize(execute([PHP_BINARY, ...with_benchseg(), $script], ['CPU' => '1'])->out);
    $functions = array_filter($rows, fn ($row) => !str_starts_with($row['name'], 'section.'));
    check_same(array_sum($known) + 1, array_sum(array_column($functions, 'calls')), "seed $seed with sections: calls");
    check_between($rows[0]['real'] - 1e-5, $rows[0]['real'] + 1e-5, array_sum(array_column($rows, 'self_real')), 'self times');
}
?>
--EXPECT--
ok
