<?php

// Creates the blog's database, with 30 posts of three tags each.

use App\Post;
use App\Tag;
use Doctrine\ORM\Tools\SchemaTool;

$entities = require __DIR__ . '/bootstrap.php';

(new SchemaTool($entities))->createSchema($entities->getMetadataFactory()->getAllMetadata());
for ($number = 1; $number <= 30; $number++) {
    $entities->persist($post = new Post("Post $number"));
    foreach (['php', 'speed', "part $number"] as $name) {
        $entities->persist(new Tag($post, $name));
    }
}
$entities->flush();
