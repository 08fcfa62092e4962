--TEST--
init takes one page for each shape of link, also from the pages that it finds
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/init.inc';

$project = new Project(['index.php' => site([
    '/' => links('/posts/1', '/posts/2', 'tag/php', '/tag/css', '/?page=2#top', '/?page=3', '/café'),
    '/posts/1' => 'the first post' . links('/posts/1/comments'),
    '/posts/2' => 'another post',
    '/posts/1/comments' => 'comments',
    '/tag/php' => 'a tag',
    '/tag/css' => 'another tag',
    '/?page=2' => 'older posts',
    '/?page=3' => 'the oldest posts',
    '/caf%C3%A9' => 'coffee',
])], null);
echo $project->transcript('init'), $project->git('status', '--short');
?>
--EXPECT--
exit 0
Wrote benchseg.json for a PHP application. These pages work in a checkout:
  home            /
  posts           /posts/1
  tag             /tag/php
  page            /?page=2
  page-2          /caf%C3%A9
  posts-comments  /posts/1/comments

Next, commit the file, and see whether a change makes anything worse:
  benchseg check --against main
?? benchseg.json
