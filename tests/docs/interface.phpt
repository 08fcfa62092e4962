--TEST--
The manual's links lead somewhere, and it gives the whole interface as it is
--EXTENSIONS--
benchseg
--FILE--
<?php
require __DIR__ . '/../support/manual.inc';

$manual = manual();
$link_count = 0;
$linked_from_readme = [];
foreach ([...manual_pages(), project('CONTRIBUTING.md')] as $page) {
    $link_count += preg_match_all('/\]\((?!http)([^)#]*)(?:#([^)]*))?\)/', file_get_contents($page), $links, PREG_SET_ORDER);
    foreach ($links as $link) {
        $target = $link[1] ? dirname($page) . "/$link[1]" : $page;
        preg_match_all('/^#+ (.*)/m', is_file($target) ? file_get_contents($target) : '', $headings);
        $anchors = preg_replace(['/[^a-z0-9_ -]/', '/ /'], ['', '-'], array_map('strtolower', $headings[1]));
        check(file_exists($target) && (!isset($link[2]) || in_array($link[2], $anchors)), "$page: $link[0]");
        if ($page === project('README.md')) {
            $linked_from_readme[] = $target;
        }
    }
}
check($link_count >= 200, 'there are links');
check_same([project('README.md')], array_diff(manual_pages(), $linked_from_readme), 'pages that the README does not list');

function signature(ReflectionFunctionAbstract $function): string
{
    $default = fn ($parameter) => str_replace(['NULL', "array (\n)"], ['null', '[]'], var_export($parameter->getDefaultValue(), true));
    $parameters = array_map(
        fn ($parameter) => "{$parameter->getType()} \$$parameter->name" . ($parameter->isOptional() ? " = {$default($parameter)}" : ''),
        $function->getParameters()
    );
    return "$function->name(" . implode(', ', $parameters) . "): {$function->getReturnType()}";
}

$extension = new ReflectionExtension('benchseg');
foreach ($extension->getFunctions() as $function) {
    check(str_contains($manual, '`' . signature($function) . '`'), 'the manual has ' . signature($function));
}
foreach ((new ReflectionClass(Benchseg\Profile::class))->getMethods(ReflectionMethod::IS_PUBLIC) as $method) {
    $signature = str_replace('Benchseg\\', '', signature($method));
    check(str_contains($manual, "`$signature`"), "the manual has $signature");
}
foreach (array_keys($extension->getConstants()) as $name) {
    check(str_contains($manual, "`$name`"), "the manual has $name");
}
// The page on the architecture names functions of the C source.
$for_users = str_replace(file_get_contents(project('docs/architecture.md')), '', $manual);
preg_match_all('/`(benchseg_\w+)\(/', $for_users, $found);
check_same([], array_diff($found[1], array_keys($extension->getFunctions())), 'functions that are only in the manual');

$listed = [];
preg_match_all('/^\| (`benchseg\..*?) \| (.*?) \|/m', file_get_contents(project('docs/reference/settings.md')), $rows, PREG_SET_ORDER);
foreach ($rows as [, $names, $defaults]) {
    $cells = fn (string $list) => array_map(fn ($cell) => trim($cell, ' `'), explode(',', $list));
    $listed += array_combine($cells($names), str_replace('none', '', $cells($defaults)));
}
$actual = json_decode(cli([], '-r', 'echo json_encode(ini_get_all("benchseg", false));')->out, true);
ksort($listed);
check_same($actual, $listed, 'the settings and their defaults');

preg_match('/^```json\n(\{"version":1,"seq".*)$/m', $manual, $line);
$logged = of_kind('request', logged_runs(php_cgi(), [script('')]))[0];
check_same(array_map('gettype', $logged), array_map('gettype', json_decode($line[1], true)), 'the line of a log');

$has_keys = function (array $array, string $page): void {
    foreach (array_keys($array) as $key) {
        check_matches("/^\\| (?:`\\w+` \\| )?[^|]*`$key`[^|]* \\|/m", file_get_contents(project("docs/reference/$page")), "$page has a row");
    }
};
$has_keys(benchseg_current(), 'runs.md');
$has_keys(benchseg_status(), 'functions.md');
?>
--EXPECT--
ok
