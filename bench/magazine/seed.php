<?php

// Creates the magazine's database, with 5 authors, 40 tags and 60 posts.

use App\Entity\{Author, Post, Tag};
use App\Kernel;
use Doctrine\ORM\Tools\SchemaTool;

require __DIR__ . '/autoload.php';

$entities = Kernel::entityManager(__DIR__);
(new SchemaTool($entities))->createSchema($entities->getMetadataFactory()->getAllMetadata());

$authors = array_map(fn (int $number): Author => new Author("Author $number"), range(1, 5));
$tags = array_map(fn (int $number): Tag => new Tag("Tag $number"), range(1, 40));
$posts = [];
foreach (range(1, 60) as $number) {
    $sentences = array_map(fn (int $i): string => "Plank $number-$i is of *oak*, and `pine` is soft.", range(1, 30));
    $own_tags = [$tags[$number % 40], $tags[($number + 7) % 40], $tags[($number + 19) % 40]];
    $posts[] = new Post("Post $number", implode(' ', $sentences), $authors[$number % 5], $own_tags);
}
array_map($entities->persist(...), [...$authors, ...$tags, ...$posts]);
$entities->flush();
