<?php

// The application in magazine/, as a project in a git repository.

require_once __DIR__ . '/../tests/support/projects.inc';

function magazine(int $scenarios): Project
{
    execute(['cp', '-r', __DIR__ . '/magazine', $root = scratch('magazine-' . bin2hex(random_bytes(3)))]);
    $urls = ['/blog', '/blog/first', '/blog?page=2', '/blog/second'];
    $settings = ['setup' => 'php seed.php', 'script' => 'public/index.php'];
    for ($i = 0; $i < $scenarios; $i++) {
        $settings['scenarios']["page$i"] = ['url' => $urls[$i % count($urls)]];
    }
    return new Project(['benchseg.json' => json_encode($settings)], null, folder: $root);
}
