--TEST--
The steps of action.yml gate a pull request whose base has moved on, keep one comment, and work for a fork
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_projects();
skip_unless(is_dir('/usr/share/php/Symfony/Component/Yaml') && find_program('jq'), 'it needs php-symfony-yaml and jq');
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

function yaml(string $text): array
{
    $code = 'require "Symfony/Component/Yaml/autoload.php"; echo json_encode(Symfony\Component\Yaml\Yaml::parse($argv[1]));';
    return json_decode(execute([PHP_BINARY, '-d', 'include_path=/usr/share/php', '-r', $code, '--', $text])->out, true);
}

/** As GitHub's runner would, for the expressions that the action has. Returns the exit code and the job's summary. */
function run_action(Project $clone, array $event, array $env = []): array
{
    $action = yaml(file_get_contents(project('action.yml')));
    $context = $event + ['inputs.benchseg' => project('bin/benchseg')];
    foreach ($action['inputs'] as $name => $input) {
        $context += ["inputs.$name" => $input['default']];
    }
    $expand = function (string $text) use (&$context) {
        return preg_replace_callback('/\$\{\{ (\S+) }}/', fn ($found) => $context[$found[1]] ?? '', $text);
    };
    $env += [
        'PATH' => scratch('bin') . ':' . $clone->environment()['PATH'], 'GITHUB_ACTION_PATH' => project('.'),
        'GITHUB_OUTPUT' => tempnam(scratch(), 'output'), 'GITHUB_STEP_SUMMARY' => tempnam(scratch(), 'summary'),
        'GITHUB_REPOSITORY' => 'acme/shop', 'GITHUB_JOB' => 'cost', 'RUNNER_TEMP' => scratch(), 'COMMENTS' => scratch('comments'),
    ] + $clone->environment();
    foreach ($action['runs']['steps'] as $step) {
        preg_match_all("/(\S+) ([=!])= '(\w*)'/", $step['if'] ?? '', $conditions, PREG_SET_ORDER);
        if (array_filter($conditions, fn ($test) => (($context[$test[1]] ?? '') === $test[3]) !== ($test[2] === '='))) {
            continue;
        }
        $outcome = execute(['bash', '-eo', 'pipefail', '-c', $step['run']], array_map($expand, $step['env'] ?? []) + $env, directory: $clone->folder);
        foreach (parse_ini_file($env['GITHUB_OUTPUT'], scanner_mode: INI_SCANNER_RAW) as $name => $value) {
            $context["steps.check.outputs.$name"] = $value;
        }
        if ($outcome->status !== 0) {
            break;
        }
    }
    return [$outcome->status, file_get_contents($env['GITHUB_STEP_SUMMARY']) . $outcome->err];
}

/** As actions/checkout makes it. */
function shallow_clone(Project $origin, string $ref): Project
{
    $clone = new Project([], null);
    $clone->git('remote', 'add', 'origin', "file://$origin->folder");
    $clone->git('fetch', '-q', '--depth=1', 'origin', $ref);
    $clone->git('checkout', '-q', '--detach', 'FETCH_HEAD');
    return $clone;
}

// A stand-in for GitHub's gh, which keeps the comments of pull request 7 in a file.
mkdir(scratch('bin'));
file_put_contents(scratch('comments'), '[{"id": 1, "body": "Looks good"}]');
file_put_contents(scratch('bin/gh'), <<<'SH'
    #!/bin/sh
    change() { [ -z "$IS_FORK" ] && new=$(jq --rawfile body "${1#body=@}" "$2" "$COMMENTS") && printf %s "$new" >"$COMMENTS"; }
    case "$*" in
        "api --paginate repos/acme/shop/issues/7/comments --jq "*) jq "$5" "$COMMENTS" ;;
        "api --silent --method POST repos/acme/shop/issues/7/comments --field "*) change "$7" '. + [{id: (length + 1), $body}]' ;;
        "api --silent --method PATCH repos/acme/shop/issues/comments/"*) change "$7" ".[${5##*/} - 1].body = \$body" ;;
        *) exit 1 ;;
    esac
    SH);
chmod(scratch('bin/gh'), 0755);
$comments = fn () => array_column(json_decode(file_get_contents(scratch('comments')), true), 'body');

$origin = Project::withPage();
$origin->git('config', 'uploadpack.allowAnySHA1InWant', 'true');
$start = $origin->git('rev-parse', 'HEAD');
$moved = $origin->edit('index.php', '?? 2', '?? 9')->commit('The base moves on, and gets worse');

$pull_request = function (string $branch, string $change) use ($origin, $start): array {
    $origin->git('checkout', '-q', '-b', $branch, $start);
    $head = $origin->edit('library.php', '// more', $change)->commit('A pull request');
    $origin->git('checkout', '-q', '-b', "$branch-merge", 'main');
    $origin->git('merge', '--no-ff', '-m', 'Merge', $branch);
    $request = 'github.event.pull_request';
    return ["$request.number" => '7', "$request.base.sha" => $start, "$request.head.sha" => $head];
};
$worse = $pull_request('worse', ONE_MORE_QUERY);
$harmless = $pull_request('harmless', '// a comment');

[$status, $summary] = run_action(shallow_clone($origin, 'worse-merge'), $worse);
check_same(1, $status, "a worse pull request fails\n$summary");
check_contains('SQL queries went from 9 to 10', $summary, 'against the base as it is now');
check_contains('SQL queries went from 9 to 10', $comments()[1], 'the comment');

[$status, $summary] = run_action(shallow_clone($origin, 'harmless-merge'), $harmless);
check_same([0, 2, 'Looks good'], [$status, count($comments()), $comments()[0]], "what the base added is not held against it\n$summary");
check_contains('1 scenario passed', $comments()[1], 'the comment is updated');

[$status, $summary] = run_action(shallow_clone($origin, 'worse'), ['github.event.pull_request.base.sha' => $moved] + $worse, ['IS_FORK' => '1']);
check_same(1, $status, 'a fork, checked out without the merge');
check_contains('SQL queries went from 2 to 3', $summary, 'is compared with where it left the base');
check_same(0, run_action(shallow_clone($origin, 'harmless-merge'), $harmless, ['IS_FORK' => '1'])[0], 'and may pass without a comment');

check_contains('from 2 to 9', run_action(shallow_clone($origin, 'main'), ['github.event.before' => $start])[1], 'a push');
[$status, $summary] = run_action(shallow_clone($origin, 'main'), ['inputs.arguments' => 'hme', 'github.event.before' => str_repeat('0', 40)]);
check_same(2, $status, 'a failure to measure');
check_contains('did you mean "home"', $summary, 'is in the summary');

// The recipe for GitLab, whose runner clones the branch.
preg_match('/^```yaml\n(cost:.*?)^```/ms', file_get_contents(project('docs/how-to/gate-a-change-in-ci.md')), $recipe);
$clone = shallow_clone($origin, 'worse');
$env = ['CI_MERGE_REQUEST_DIFF_BASE_SHA' => $start, 'PATH' => project('bin') . ':' . $clone->environment()['PATH']];
$job = yaml($recipe[1])['cost'];
$outcome = execute(['sh', '-ec', implode("\n", $job['script'])], $env + $clone->environment(), directory: $clone->folder);
check_same([1, true], [$outcome->status, is_file("$clone->folder/{$job['artifacts']['reports']['junit']}")], "GitLab\n$outcome->err");
?>
--EXPECT--
ok
