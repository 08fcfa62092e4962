--TEST--
benchseg.profile_lines gives time and allocations to the right lines
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

function by_line(string $code, array $settings): array {
    mkdir($folder = scratch(uniqid()));
    cli($settings + ['benchseg.profile' => 'sample', 'benchseg.profile_lines' => 1, 'benchseg.profile_dir' => $folder], script($code));
    $profile = json_decode(file_get_contents(glob("$folder/*.json")[0]), true);
    $lines = $costs = [];
    foreach ($profile['nodes'] as $i => [$parent, $function, , , , $cost]) {
        $frame = $profile['functions'][$function];
        $lines[$i] = str_starts_with($frame['name'], '{line:') ? $frame['line'] : $lines[$parent ?? -1] ?? 0;
        $costs[$lines[$i]] = ($costs[$lines[$i]] ?? 0) + $cost;
    }
    return $costs;
}

// Each line that waits follows one that does not, and the reverse.
$costs = by_line('function waits() {
        $a = 1;
        usleep(100000);
        $b = 2;
    }
    function numbers() {
        yield 1;
        usleep(100000);
        yield 2;
    }
    waits();
    foreach (numbers() as $number);
    (new Fiber(function () {
        $c = 3;
        usleep(100000);
        $d = 4;
    }))->start();
    usleep(100000);
    $e = 5;', []);
foreach ([3 => 'a function', 8 => 'a generator', 15 => 'a fiber', 18 => 'the script'] as $line => $what) {
    check(($costs[$line] ?? 0) >= 90e6, "a built-in in $what", $costs);
}

// Neither line calls anything, so the engine has no reason of its own to note where it is.
$costs = by_line('function work($n) {
        for ($i = $x = 0; $i < $n; $i++) {
            $x = ' . str_repeat('(', 40) . '$x' . str_repeat(' * 31 + $i) % 1009', 40) . ';
            $y = $x;
        }
        return $y;
    }
    work(1000000);', ['benchseg.profile_event' => 'cpu', 'benchseg.profile_period' => 200000]);
check(($costs[3] ?? 0) > 0.7 * array_sum($costs), 'arithmetic', $costs);

$costs = getenv('USE_ZEND_ALLOC') === '0' ? null : by_line('function fill($n) {
        $small = str_repeat("x", $n);
        $other = 1;
        $large = $small . $small . $small;
        return [$small, $large];
    }
    fill(mt_rand(1 << 20, 1 << 20));', ['benchseg.profile_event' => 'allocated_bytes', 'benchseg.profile_period' => 1]);
$costs && check_same([1.0, 3.0], [round($costs[2] / (1 << 20)), round($costs[4] / (1 << 20))], 'allocations, in MiB');
?>
--EXPECT--
ok
