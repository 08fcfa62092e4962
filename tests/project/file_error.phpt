--TEST--
A wrong key, type or unit in benchseg.json is named with its place
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$project = Project::withPage();
$refusals = [
    '{"scenarios": {"a": {"script": "index.php", "budget": {}}}}' => '/scenarios\.a\.budget .*did you mean "budgets"/',
    '{"scenarios": {"a": {"script": "index.php", "budgets": {"sql_querys": 1}}}}' => '/scenarios\.a\.budgets.*"sql_queries"/',
    '{"scenarios": {"a": {"script": "index.php", "budgets": {"wall_ns": "8 MB"}}}}' => '/budgets\.wall_ns.*ms/',
    '{"scenarios": {"a": {"script": "index.php", "budgets": {"peak_memory_bytes": "8 MBs"}}}}' => '/peak_memory_bytes.*"MB"/',
    '{"scenarios": {"a": {"script": "index.php", "measure": "instruction"}}}' => '/a\.measure.*"instructions"/',
    '{"scenarios": {"a": {"script": "index.php", "cli": "yes"}}}' => '/a\.cli.*true or false/',
    '{"scenarios": {"a": {"script": "index.php", "runs": 0}}}' => '/a\.runs.*from 1/',
    '{"scenarios": {"a": {"script": "index.php", "expect-text": "x"}}}' => '/"expect_text"/',
    '{"scenarios": {"a": {"script": "index.php", "before": [{"ulr": "/"}]}}}' => '/a\.before\[0\].*"url"/',
    '{"scenarios": {"a": {"script": "index.php", "copy": ["x"]}}}' => '/scenarios\.a.*copy/',
    '{"scenarios": {"a": {"script": "index.php", "cli": true, "url": "/"}}}' => '/a\.url.*command line/',
    '{"scenarios": {"a": {"url": "/"}}}' => '/scenarios\.a needs either a "script"/',
    "{\"scenarios\": {\"a\": {},\n\"a\": {}}}" => '/line 2.*duplicate/',
    '{"scenarios": {},}' => '/line 1, column 18/',
    '{}' => '/has no "scenarios"/',
    '[]' => '/must be an object/',
];
foreach ($refusals as $text => $pattern) {
    $project->write(['benchseg.json' => $text]);
    $outcome = $project->benchseg(['check']);
    check_same([2, ''], [$outcome->status, $outcome->out], $text);
    check_matches($pattern, $outcome->err, $text);
}

$project->write(['benchseg.json' => "\u{FEFF}{\r\n\"script\": \"index.php\", \"runs\": 5,\r\n\r\n\"scenarios\": {\"home\": {}}}\r\n", 'deep/er/x' => '']);
check_same(0, $project->benchseg(['check'], 'deep/er')->status, 'a BOM and CRLF, from a subfolder');
check_contains('did you mean "home"', $project->benchseg(['check', 'hone'])->err, 'a wrong scenario');
check_contains('benchseg init', $project->benchseg(['check'], '..')->err, 'no file');

$schema = $project->benchseg(['init', '--schema'])->out;
check_same(file_get_contents(project('benchseg.schema.json')), $schema, 'the schema that is shipped');
preg_match_all('/^ +(?:-\w, )?--([a-z-]+)/m', benchseg(['run', '--help'])->out, $options);
$keys = array_keys(json_decode($schema, true)['properties']);
check_same(['scenario', 'limit', 'help'], array_values(array_diff(str_replace('-', '_', $options[1]), $keys)), 'each option of run is a key');
$page = file_get_contents(project('docs/reference/project-file.md'));
foreach (array_diff($keys, str_replace('-', '_', $options[1])) as $key) {
    check_contains("`$key`", $page, 'the manual');
}
?>
--EXPECT--
ok
