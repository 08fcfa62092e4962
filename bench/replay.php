<?php

// Replays a project's history: runs "check --against" on each commit, or on each planted regression, and counts how
// many fail. It works in a clone, so the project is only read.

require __DIR__ . '/common.inc';

const USAGE = <<<'TEXT'
    Usage: php bench/replay.php [OPTION]... PROJECT OUTPUT [COUNT | RANGE]

    Check the last COUNT (default: 100) first-parent commits of PROJECT, or those of a RANGE such as v1..v2, each
    against its parent. Commits that touch no PHP, template, SQL or lock file are left out. The clone gets PROJECT's
    benchseg.json and the paths in its "copy". The folder OUTPUT gets the reports.

      --benchseg PATH  the command to run (default: this build)
      --only LIST      check only these commits or plants, separated by commas
      --plants FOLDER  in place of the history, apply each FOLDER/NAME.patch to the newest commit
      --resume         keep the results that OUTPUT already has

    A patch starts with the line "# what it is". A line "# harmless: PATH..." lists files whose edits are not the cause.

    TEXT;
const RELEVANT_FILES = ['*.php', '*.inc', '*.module', '*.phtml', '*.twig', '*.latte', '*.tpl', '*.sql', '*.lock'];
const FIRST_SCREEN_LINES = 20;

function refuse(string $message): never
{
    fwrite(STDERR, rtrim($message) . "\n");
    exit(2);
}

function output_of(string $folder, string ...$command): string
{
    $outcome = execute($command, getenv(), directory: $folder);
    return $outcome->status === 0 ? rtrim($outcome->out) : refuse(implode(' ', $command) . " failed:\n$outcome->err");
}

final class Replay
{
    /** The way from the repository's root to the project's folder: empty, or with a slash at its end. */
    public readonly string $prefix;
    /** The project's folder in the clone. */
    private string $folder;

    public function __construct(
        private string $project,
        private string $output,
        private string $benchseg,
        private bool $resumes
    ) {
        $root = output_of($project, 'git', 'rev-parse', '--show-toplevel');
        $this->prefix = output_of($project, 'git', 'rev-parse', '--show-prefix');
        $clone = "$output/benchseg-clone";
        $this->folder = "$clone/$this->prefix";
        output_of($output, 'rm', '-rf', $clone);
        output_of($output, 'git', 'clone', '--quiet', '--shared', $root, $clone);

        $settings = json_decode(file_get_contents("$project/benchseg.json"), true, flags: JSON_THROW_ON_ERROR);
        foreach (['benchseg.json', ...(array) ($settings['copy'] ?? [])] as $path) {
            output_of($project, 'cp', '-a', '--parents', $path, $this->folder);
            file_put_contents("$clone/.git/info/exclude", "/$this->prefix$path\n", FILE_APPEND);
        }
    }

    /** Checks a commit, with the patch if there is one, against a base. Prints the start of its line. */
    public function check(string $name, string $commit, string $base, ?string $patch = null): array
    {
        $stem = "$this->output/$name";
        if (!$this->resumes || !is_file("$stem.result")) {
            output_of($this->output, 'rm', '-f', "$stem.result", "$stem.json");
            output_of($this->folder, 'git', 'checkout', '--quiet', '--force', '--detach', $commit);
            $patch === null || output_of($this->folder, 'git', 'apply', '--index', $patch);
            copy("$this->project/benchseg.json", "$this->folder/benchseg.json");
            file_put_contents("$stem.result", json_encode($this->measure($stem, $base)));
        }
        $result = json_decode(file_get_contents("$stem.result"), true);
        printf('%-*s  %-12s %5.1f s  ', $patch === null ? 0 : 24, $name, $result['outcome'], $result['seconds']);
        return $result + ['report' => file_get_contents("$stem.txt")];
    }

    private function measure(string $stem, string $base): array
    {
        $command = [$this->benchseg, 'check', '--against', $base, '--json', "$stem.json"];
        [$start, $cpuStart] = [hrtime(true), cpu_seconds_of_children()];
        $outcome = execute($command, getenv(), directory: $this->folder);
        file_put_contents("$stem.txt", $outcome->out);
        file_put_contents("$stem.log", $outcome->err);
        return [
            'outcome' => ['passed', 'FAILED'][$outcome->status] ?? 'not measured',
            'seconds' => (hrtime(true) - $start) / 1e9,
            'cpu_seconds' => cpu_seconds_of_children() - $cpuStart,
        ];
    }
}

/** Whether a text names a line in the hunks of one file's diff. A migration or a lock file needs no line. */
function names_edit(string $text, string $path, string $diff): bool
{
    if (preg_match('/migrat|schema|\.sql\b|\.lock$/i', $path)) {
        preg_match_all('~"name": "([^"/]+/[^"]+)"~', $diff, $packages);
        return (bool) array_filter([$path, ...$packages[1]], fn (string $name): bool => str_contains($text, $name));
    }
    preg_match_all('/(?<![\w.-])' . preg_quote($path, '/') . ':(\d+)/', $text, $places);
    preg_match_all('/^@@ \S+ \+(\d+)(?:,(\d+))?/m', $diff, $hunks, PREG_SET_ORDER);
    foreach ($hunks as $hunk) {
        if (array_intersect($places[1], range((int) $hunk[1], $hunk[1] + max($hunk[2] ?? 1, 1) - 1))) {
            return true;
        }
    }
    return false;
}

/** A patch has paths from the repository's root, and a report has them from the project's folder, $prefix. */
function first_screen_names_cause(string $report, string $patch, string $prefix): bool
{
    $screen = implode("\n", array_slice(explode("\n", $report), 0, FIRST_SCREEN_LINES));
    $harmless = preg_match('/^# harmless: (.*)/m', $patch, $line) ? explode(' ', $line[1]) : [];
    foreach (preg_split('/^diff /m', $patch) as $diff) {
        $path = preg_match('~^\+\+\+ b/([^\t\n]+)~m', $diff, $header) ? $header[1] : null;
        $isCause = $path !== null && !in_array($path, $harmless, true);
        if ($isCause && names_edit($screen, preg_replace('/^' . preg_quote($prefix, '/') . '/', '', $path), $diff)) {
            return true;
        }
    }
    return false;
}

function replay_commits(Replay $replay, string $project, string $span, array $only): array
{
    $revisions = match (true) {
        $only !== [] => ['--no-walk', ...$only, '--'],
        ctype_digit($span) => ["--max-count=$span", 'HEAD', '--', ...RELEVANT_FILES],
        default => [$span, '--', ...RELEVANT_FILES],
    };
    $log = output_of($project, 'git', 'log', '--first-parent', '--min-parents=1', '--format=%H %s', ...$revisions);
    $results = [];
    foreach (array_filter(explode("\n", $log)) as $line) {
        [$commit, $subject] = explode(' ', $line, 2) + [1 => ''];
        $results[] = $replay->check(substr($commit, 0, 10), $commit, 'HEAD^');
        echo "$subject\n";
    }
    return $results;
}

function replay_plants(Replay $replay, string $project, string $folder, array $only): array
{
    $newest = output_of($project, 'git', 'rev-parse', 'HEAD');
    $results = [];
    foreach ($only ?: array_map(fn (string $path) => basename($path, '.patch'), glob("$folder/*.patch")) as $name) {
        $path = realpath("$folder/$name.patch") ?: refuse("There is no $folder/$name.patch.");
        $patch = file_get_contents($path);
        $result = $replay->check($name, $newest, 'HEAD', $path);
        $isNamed = $result['outcome'] === 'FAILED'
            && first_screen_names_cause($result['report'], $patch, $replay->prefix);
        printf("%-9s  %s\n", $isNamed ? 'named' : 'not named', ltrim(strtok($patch, "\n"), '# '));
        $results[] = $result + ['is_named' => $isNamed];
    }
    return $results;
}

function print_totals(array $results): void
{
    $total = count($results);
    $outcomes = array_count_values(array_column($results, 'outcome'));
    echo "\n";
    foreach (['passed', 'FAILED', 'not measured'] as $outcome) {
        figure($outcome, ($outcomes[$outcome] ?? 0) . " of $total");
    }
    if ($named = array_column($results, 'is_named')) {
        figure('failed, and the first screen names the edit', array_sum($named) . " of $total");
    }
    figure('median time of a check', sprintf('%.1f s', median(array_column($results, 'seconds'))));
    figure('median CPU time of a check', sprintf('%.1f s', median(array_column($results, 'cpu_seconds'))));
}

$options = ['--benchseg' => project('bin/benchseg'), '--only' => '', '--plants' => '', '--resume' => false];
$operands = [];
for ($rest = array_slice($argv, 1); ($argument = array_shift($rest)) !== null;) {
    match (true) {
        $argument === '--resume' => $options[$argument] = true,
        isset($options[$argument]) => $options[$argument] = array_shift($rest) ?? refuse(USAGE),
        str_starts_with($argument, '-') => refuse(USAGE),
        default => $operands[] = $argument,
    };
}
in_array(count($operands), [2, 3], true) || refuse(USAGE);
[$project, $output, $span] = $operands + [2 => '100'];
is_file("$project/benchseg.json") || refuse("There is no $project/benchseg.json.");
is_executable($options['--benchseg']) || refuse("There is no command {$options['--benchseg']}.");
is_dir($output) || mkdir($output, recursive: true) || refuse("The folder $output cannot be made.");

$replay = new Replay(realpath($project), realpath($output), realpath($options['--benchseg']), $options['--resume']);
$only = array_filter(explode(',', $options['--only']));
$results = $options['--plants'] === ''
    ? replay_commits($replay, $project, $span, $only)
    : replay_plants($replay, $project, $options['--plants'], $only);
print_totals($results ?: refuse('There is nothing to check.'));
