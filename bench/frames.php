<?php

// PHP frames on MediaWiki: what they cost, whether they add up, and whether they find a planted change.

require __DIR__ . '/common.inc';

const PLANTED_IN = 'Title::getPrefixedText';

function plant(string $root, int $turns): void
{
    $start = 'public function getPrefixedText() {';
    $loop = "for (\$i = \$sum = 0; \$i < $turns; \$i++) { \$sum += \$i ^ \$this->mNamespace; }";
    edit($root, 'Title.php', $start, $start . $loop);
}

[$a, $b] = [checkout('a'), checkout('b')];
$wiki = mediawiki($a);
$measure = fn (string ...$arguments): array => main_page($wiki, ...[...$arguments, '--callgrind']);

$plain = $measure('run', "$a/index.php")['summary']['instructions']['median'];
$framed = $measure('run', "$a/index.php", '--frames');
$added = 100 * ($framed['summary']['instructions']['median'] / $plain - 1);
figure('instructions that frames add', sprintf('%.2f%%', $added), '8%');
$missing = $framed['median_request']['instructions'] - array_sum(array_column($framed['functions'], 'self'));
figure(sprintf('the total less the self costs of %d functions', count($framed['functions'])), "$missing", '0');

// The true cost of a turn of the loop comes from a change so large that nothing else counts beside it.
plant($b, 10000);
$turn = ($measure('run', "$b/index.php")['summary']['instructions']['median'] - $plain) / 10000;
$turns = max(1, (int) round($plain / 1000 / $turn));
plant($b, $turns);
$first = $measure('compare', "$a/index.php", "$b/index.php", '--frames')['functions'][0];
figure(sprintf('a change of %.3f%%: listed first is', 100 * $turns * $turn / $plain), $first['name'], PLANTED_IN);
figure('its size is off by', sprintf('%+.1f%%', 100 * ($first['change'] / ($turns * $turn) - 1)), '10%');
