--TEST--
MediaWiki prints right reports, with its own ProfilerXhprof and with the example
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
require __DIR__ . '/../support/mediawiki.inc';
skip_unless(!MediaWiki::missing(), (string) MediaWiki::missing());
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';
require __DIR__ . '/../support/mediawiki.inc';

$wiki = new MediaWiki();
/** Name => [calls, total, min, each, max, percent], from the report that follows the page. */
function report(string $settings): array
{
    global $wiki;
    $wiki->configure($settings);
    $page = execute([php_cgi(), ...with_benchseg(['benchseg.tracing' => 1]), ...MediaWiki::extensions()], $wiki->request());
    check_contains('<title>Wiki</title>', $page->out, 'the page');
    preg_match_all('/^(\S.*?) +(\d+|-)((?: +[-\d.%]+){6})$/m', file_get_contents(scratch('report')), $rows);
    return array_combine($rows[1], array_map(fn ($calls, $rest) => array_map('floatval', preg_split('/ +/', $calls . $rest)), $rows[2], $rows[3]));
}
$wiki->configure('class ProfilerOutputFile extends ProfilerOutput { public function log(array $stats) {
    file_put_contents(' . var_export(scratch('report'), true) . ', $this->collector->getOutput()); } }');

$theirs = report('$wgProfiler = ["class" => ProfilerXhprof::class, "output" => [ProfilerOutputFile::class, "text"],
    "flags" => XHPROF_FLAGS_CPU | XHPROF_FLAGS_MEMORY];');
check_same('main()', array_key_first($theirs), 'the first row');
check_same([1.0, 100.0], [$theirs['main()'][0], $theirs['main()'][5]], 'its calls and share');
check_same(1.0, $theirs['MediaWiki::performRequest'][0], 'one request');
check_between(1, $theirs['MediaWiki::main'][1], $theirs['MediaWiki::performRequest'][1], 'its time');
check_between(2000, INF, count($theirs), 'functions');

$ours = report('require ' . var_export(project('examples/mediawiki/ProfilerBenchseg.php'), true) . ';
    $wgProfiler = ["class" => ProfilerBenchseg::class, "output" => [ProfilerOutputFile::class, "text"]];');
check_same($theirs['OutputPage::addModules'][0], $ours['OutputPage::addModules'][0], 'both count the same calls');
check_between(1, INF, count(preg_grep('/^section\./', array_keys($ours))), 'sections');
[, , $min, $each, $max] = $ours['AutoLoader::autoload'];
check($min < $each && $each < $max, 'a true minimum and maximum', $ours['AutoLoader::autoload']);

$sampled = report('$wgProfiler["sample"] = "wall";');
check_between(50, 100, $sampled['MediaWiki::run'][5], 'a share of the samples');
?>
--EXPECT--
ok
