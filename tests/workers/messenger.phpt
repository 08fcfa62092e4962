--TEST--
A leak of 200 bytes a job in a Symfony Messenger worker is found and named
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_projects();
skip_unless(is_dir('/usr/share/php/Symfony/Component/Messenger'), 'Symfony Messenger is not installed');
skip_unless(str_contains(get_include_path(), '/usr/share/php'), "this PHP does not find Debian's packages");
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$worker = project('examples/messenger/worker.php');
$labels = document(['run', $worker, '--cli', '--segments', '--processes', 1, '-n', 3000])['segments'];
$leak = $labels['Mailroom\SendInvoice']['leak_bytes_per_run'];
check_between(190, 260, $leak['estimate'], 'the leak, without the garbage');
check_between(170, $leak['estimate'], $leak['ci_low'], 'its interval');
check_same(0, $labels['Mailroom\ResizeImage']['leak_bytes_per_run']['estimate'], 'a cache that levels off');

$shown = benchseg(['profile', $worker, '--cli', '--segments', '--allocations', '-n', 3000])->out;
check_matches('/Allocated by\n +\d{3} B +Mailroom.SendInvoice +src.AuditLog\.php:\d+ .*AuditLog::record > str_pad\n/', $shown, 'its stack');
check(!str_contains(strstr($shown, 'With callees', true), 'ResizeImage'), 'and no other', $shown);

$files = [];
foreach (['worker.php', ...array_map(fn ($path) => 'src/' . basename($path), glob(dirname($worker) . '/src/*'))] as $name) {
    $files[$name] = str_replace('$this->entries[] =', '$this->entries[0] =', file_get_contents(dirname($worker) . "/$name"));
}
$project = new Project($files, ['scenarios' => [
    'mail' => ['script' => 'worker.php', 'cli' => true, 'segments' => true, 'budgets' => ['leak_bytes_per_run' => '10 B']],
]]);
check_matches('/mail +passed +jobs with 2 labels; within budget/', $project->benchseg(['check'])->out, 'a scenario without the leak');
$project->edit('src/AuditLog.php', 'entries[0]', 'entries[]');
$check = $project->benchseg(['check', '--against', 'main']);
check_same(1, $check->status, $check->err);
check_matches('/SendInvoice: a leak .*since src.AuditLog.php.*SendInvoice is over budget: leak per job 2/s', $check->out, 'and with it');
?>
--EXPECT--
ok
