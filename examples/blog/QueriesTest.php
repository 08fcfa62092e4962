<?php

use PHPUnit\Framework\TestCase;

require __DIR__ . '/Post.php';

final class QueriesTest extends TestCase
{
    public function testTheLatestPostsNeedTwoQueries(): void
    {
        $db = new PDO('sqlite:' . __DIR__ . '/blog.sqlite');

        benchseg_begin('latest posts');
        foreach (Post::latest($db) as $post) {
            $post->tags();
        }
        $operations = benchseg_operations();
        $run = benchseg_end();

        $lines = array_map(fn (array $row): string => "$row[calls] times from $row[caller]: $row[text]", $operations);
        $this->assertSame(2, $run['sql_queries'], implode("\n", $lines));
    }
}
