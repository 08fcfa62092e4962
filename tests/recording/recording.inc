<?php

// A blog with a test suite and a site. BENCHSEG_TEST_PHPUNIT names another PHPUnit than Debian's to run it with.

require_once __DIR__ . '/../support/servers.inc';

const BLOG = <<<'PHP'
    <?php
    class Blog
    {
        private PDO $db;

        public function __construct()
        {
            $this->db = new PDO('sqlite::memory:');
            $this->db->exec('CREATE TABLE post (id INTEGER PRIMARY KEY, author);');
            $this->db->exec('CREATE TABLE author (id INTEGER PRIMARY KEY, name)');
        }

        public function add(int $id): void
        {
            $this->db->exec("INSERT INTO post VALUES ($id, $id)");
            $this->db->exec("INSERT INTO author VALUES ($id, 'Author $id')");
        }

        public function nameOf(int $id): string
        {
            return $this->db->query("SELECT name FROM author WHERE id = $id")->fetchColumn();
        }

        public function posts(): array
        {
            $posts = $this->db->query('SELECT id, author FROM post')->fetchAll();
            // more
            return $posts;
        }
    }
    PHP;
const A_LOOP = 'foreach ($posts as $post) { $this->nameOf($post["author"]); }';

/** The page /posts/N lists N posts. */
const SITE = <<<'PHP'
    <?php
    require __DIR__ . '/../src/Blog.php';
    $blog = new Blog();
    for ($id = 1; $id <= min(4, (int) basename($_SERVER['REQUEST_URI'])); $id++) { $blog->add($id); }
    echo count($blog->posts()), " posts\n";
    PHP;

function phpunit(): string
{
    return getenv('BENCHSEG_TEST_PHPUNIT') ?: '/usr/bin/phpunit';
}

function needs_phpunit(): void
{
    needs_projects();
    $works = execute([PHP_BINARY, phpunit(), '--version'], ALL_EXTENSIONS)->status === 0;
    skip_unless($works, 'it needs a PHPUnit that runs on this PHP');
}

/** A test class whose setUp() makes an empty blog. */
function test_class(string $members, string $name = 'BlogTest'): string
{
    return <<<PHP
        <?php
        use PHPUnit\Framework\Attributes\{DataProvider, Depends, RunInSeparateProcess};

        class $name extends PHPUnit\Framework\TestCase
        {
            private Blog \$blog;
            protected function setUp(): void { \$this->blog = new Blog(); }
            private function fill(int \$count): void { for (\$i = 1; \$i <= \$count; \$i++) \$this->blog->add(\$i); }
        $members
        }
        PHP;
}

/** A test that adds so many posts, and lists them. */
function listing(string $name, int $count): string
{
    return "function $name() { \$this->fill($count); \$this->assertCount($count, \$this->blog->posts()); }\n";
}

/** Its benchseg.json has only the command, unless there are settings. */
function blog(string $tests, array $files = [], array $settings = []): Project
{
    $files += [
        'src/Blog.php' => BLOG,
        'public/index.php' => SITE,
        'tests/BlogTest.php' => test_class($tests),
        'tests/bootstrap.php' => '<?php spl_autoload_register(function ($class) {
            is_file($path = dirname(__DIR__) . "/src/$class.php") && require $path;
        });',
        'phpunit.xml' => '<phpunit bootstrap="tests/bootstrap.php" cacheResult="false">
            <testsuites><testsuite name="all"><directory>tests</directory></testsuite></testsuites></phpunit>',
        'benchseg.json' => json_encode($settings + ['command' => 'php ' . phpunit()]),
    ];
    return new Project($files, null, ALL_EXTENSIONS);
}

/** The recording of a command, which is the project's suite unless one is given. */
function record(Project $project, array $options = [], array $command = []): array
{
    $outcome = $project->benchseg(['record', '--json', '-', ...$options, '--', ...$command ?: ['php', phpunit()]]);
    $recording = json_decode($outcome->out, true) ?? throw new RuntimeException($outcome->err);
    return $recording + ['exit' => $outcome->status, 'report' => $outcome->err];
}

/** A line for each test and route of a recording, by name. */
function costs(array $recording): string
{
    $lines = [];
    foreach ($recording['tests'] + $recording['routes'] as $name => $item) {
        $lines[] = rtrim(sprintf(
            "%s: %s%s, %d queries %s",
            $name,
            $item['status'],
            $item['count'] > 1 ? " $item[count] times" : '',
            $item['summary']['sql_queries']['median'],
            implode(' ', array_column($item['findings'], 'rule'))
        )) . "\n";
    }
    sort($lines);
    return implode($lines);
}

/** The exit code, each reason with its edit and what it hits, and the tests and routes that were not compared. */
function verdict(Project $project, string ...$options): string
{
    $check = $project->document('check', '--against', 'main', ...$options);
    $scenario = reset($check['scenarios']);
    $lines = "exit $check[exit]\n" . (isset($scenario['error']) ? strtok($scenario['error'], "\n") . "\n" : '');
    foreach ($scenario['reasons'] as $reason) {
        $edit = isset($reason['edits'][0]) ? "; since {$reason['edits'][0]['name']}" : '';
        $hits = $reason['hits'] ?? [];
        $hits = count($hits) > 3 ? count($hits) . ' tests' : implode(', ', $hits);
        $lines .= '  ' . ($reason['rule'] === 'cost' ? $reason['metric'] : $reason['text']) . "$edit; in $hits\n";
    }
    foreach (($scenario['tests'] ?? []) + ($scenario['routes'] ?? []) as $name => $item) {
        $lines .= $item['status'] === 'compared' ? '' : "  $name: $item[status]\n";
    }
    return $lines;
}

/** A shell command that serves the site, and asks for some paths. */
function traffic(string ...$paths): string
{
    $server = '127.0.0.1:' . Server::freePort();
    $urls = implode(' ', array_map(fn ($path) => escapeshellarg("http://$server$path"), $paths));
    return "php -S $server public/index.php & curl -gs --retry 10 --retry-delay 1 --retry-connrefused $urls";
}
