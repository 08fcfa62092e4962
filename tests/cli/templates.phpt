--TEST--
Twig's and Blade's compiled code is shown by template
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
skip_unless(is_dir('/usr/share/php/Twig') && is_dir('/usr/share/php/Illuminate/View'), "Debian's php-twig or php-illuminate-view is not installed");
skip_unless(is_debians_php() && getenv('USE_ZEND_ALLOC') !== '0', "it needs Debian's PHP, and its allocator");
?>
--FILE--
<?php
require __DIR__ . '/../support/reports.inc';

const TWIG = '<?php require "Twig/autoload.php";
    $twig = new Twig\Environment(new Twig\Loader\FilesystemLoader(__DIR__ . "/views"), ["cache" => __DIR__ . "/cache", "debug" => true]);
    $twig->addFilter(new Twig\TwigFilter("heavy", "heavy"));
    function heavy($text) { (new SQLite3(":memory:"))->query("SELECT 1"); return implode(array_map("strrev", str_split($text))); }
    echo $twig->render("blog/index.html.twig");';
const BLADE = '<?php foreach (["View", "Filesystem", "Events"] as $name) { require "Illuminate/$name/autoload.php"; }
    use Illuminate\View as V;
    $files = new Illuminate\Filesystem\Filesystem();
    $engines = new V\Engines\EngineResolver();
    $engines->register("blade", fn () => new V\Engines\CompilerEngine(new V\Compilers\BladeCompiler($files, __DIR__ . "/cache"), $files));
    function heavy($text) { return implode(array_map("strrev", str_split($text))); }
    echo (new V\Factory($engines, new V\FileViewFinder($files, [__DIR__ . "/views"]), new Illuminate\Events\Dispatcher()))->make("blog.index")->render();';

// A template that is as new as its cache is compiled for every request.
function site(string $name, array $files): string
{
    $folder = tree($name, $files);
    touch("$folder/" . array_key_last($files), time() - 60);
    return "$folder/index.php";
}

$twig = fn (string $name, string $filter) => site($name, ['index.php' => TWIG, 'views/blog/index.html.twig' =>
    "\"quoted\" \$text\n{% block main %}\n{% for i in 1..10 %}\n{{ 'some text'$filter }}\n{% endfor %}{% endblock %}"]);
$outcome = benchseg(['compare', $twig('a', ''), $b = $twig('longer', '|heavy'), '--counts', '-n', 10, '--json', $kept = scratch('kept.json')]);
check_matches('~^`blog/index.html.twig` \(blog/index.html.twig:2\) now causes 10 more SQL queries: it now calls `heavy` 10 times.$~m', $outcome->out, 'Twig');
check(!str_contains($outcome->out, '__TwigTemplate'), 'no table has its class', $outcome->out);
$cause = json_decode(file_get_contents($kept), true)['causes'][0];
check_same(['blog/index.html.twig', scratch('longer/views/blog/index.html.twig')], [$cause['name'], $cause['file']], 'in JSON');

benchseg(['profile', $b, '-o', $profile = scratch('profile.json')]);
execute(['rm', '-r', scratch('a'), scratch('longer')]);
check_same($outcome->out, report($kept), 'after the cache is gone');
check_matches('~^  blog/index.html.twig::block_main +1 ~m', report($profile, '--only-own'), 'a saved profile');
check(!str_contains(report($profile), '{file:'), 'in which other files are no frames');
check_matches('~;blog/index.html.twig \[__TwigTemplate_\w+::doDisplay\] ~', report($profile, '--format', 'folded'), 'an export has both names');
check_matches('/"name":"(__TwigTemplate_\w+::doDisplay)"/', $json = report($profile, '--format', 'json'), 'JSON has the true one');
preg_match('/__TwigTemplate_\w+::doDisplay/', $json, $true_name);
check_contains('blog/index.html.twig in ', report($profile, '--function', $true_name[0]), 'which --function takes too');

$blade = fn (string $name, string $call) => site($name, ['index.php' => BLADE, 'cache/.keep' => '', 'views/blog/index.blade.php' =>
    "@foreach (range(1, 10) as \$i)\n{{ $call('some text') }}\n@endforeach"]);
$cause = document(['compare', $blade('c', ''), $b = $blade('d', 'heavy'), '--counts', '-n', 10])['causes'][0];
check_same(['blog/index.blade.php', 'heavy', 10], [$cause['name'], $cause['callee'], $cause['calls_b']], 'Blade');
check_matches('~^  blog/index.blade.php +1 ~m', benchseg(['profile', $b])->out, 'in a trace');
check_contains('blog/index.blade.php', benchseg(['profile', $b, '--sample', '-n', 100])->out, 'in samples');
check_contains('{file:', benchseg(['profile', $b, '-d', 'benchseg.profile_includes=1'])->out, 'every file, on request');
?>
--EXPECT--
ok
